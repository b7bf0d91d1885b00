#include "toolkit/verify/package/inspection.h"

typedef struct {
    const Inspection *inspection;
    const char *check;
    const GPtrArray *tests;
    TestCheck check_test;
    gint done;
} Round;

static bool try_test(gpointer context, guint index, GError **error) {
    Round *const round = context;
    if (!round->check_test(round->inspection, found_test_at(round->tests, index), error))
        return false;
    observer_progress(round->inspection->options.observer, round->check,
                      g_atomic_int_add(&round->done, 1) + 1, round->tests->len);
    return true;
}

bool inspect_each(Inspection *inspection, const char *check, TestUse use, TestCheck check_test) {
    Round round = {inspection, check, inspection->contents->tests[use], check_test, 0};
    g_autoptr(GError) error = NULL;
    return parallel_run(inspection->options.jobs, round.tests->len, try_test, &round, &error) ||
           checks_fail_with(inspection->checks, check, error);
}
