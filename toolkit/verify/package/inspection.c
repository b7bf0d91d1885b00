#include "toolkit/verify/package/inspection.h"

void inspection_clear(Inspection *inspection) {
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        g_clear_pointer(&inspection->built[role], g_bytes_unref);
    g_clear_pointer(&inspection->contents, contents_free);
    g_clear_pointer(&inspection->manifest, manifest_free);
    if (inspection->rules) inspection->rules->free(inspection->rules);
    inspection->rules = NULL;
}

const NamedFile *inspected_file(const Inspection *inspection, const char *path) {
    const Contents *const contents = inspection->contents;
    const size_t length = contents->folder ? strlen(contents->folder->path) + 1 : 0;
    if (!path || (length && strncmp(path, contents->folder->path, length - 1) != 0)) return NULL;
    return contents_find(contents, "%s", path + length);
}

typedef struct {
    const Inspection *inspection;
    const char *check;
    TestCheck check_test;
    gint done;
} Round;

static bool try_test(gpointer context, guint index, GError **error) {
    Round *const round = context;
    if (!round->check_test(round->inspection,
                           problem_test(round->inspection->contents->problem, index), error))
        return false;
    observer_progress(round->inspection->options.observer, round->check,
                      g_atomic_int_add(&round->done, 1) + 1,
                      inspected_test_count(round->inspection));
    return true;
}

bool inspect_each(Inspection *inspection, const char *check, TestCheck check_test) {
    Round round = {inspection, check, check_test, 0};
    g_autoptr(GError) error = NULL;
    return parallel_run(inspection->options.jobs, inspected_test_count(inspection), try_test,
                        &round, &error) ||
           checks_fail_with(inspection->checks, check, error);
}
