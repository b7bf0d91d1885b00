#include "toolkit/verify/audit/selection.h"

#include "toolkit/verify/audit/set_cover.h"

enum { ANY_GROUP = -1 };

/* Which of a submission's catches count. */
typedef struct {
    int group;
    bool is_secret, is_expected;
} CatchFilter;

static GPtrArray *needs_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

/* Takes over `need`, and says whether any test meets it. */
static bool add_need(GPtrArray *needs, GArray *need) {
    const bool can_be_met = need->len > 0;
    if (can_be_met) g_ptr_array_add(needs, need);
    else g_array_unref(need);
    return can_be_met;
}

static GArray *catchers(const Audit *audit, const AuditSubmission *submission, CatchFilter filter) {
    GArray *tests = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < audit->tests->len; i++) {
        const AuditTest *test = audit_test(audit, i);
        if (submission->is_caught[i] &&
            (filter.group == ANY_GROUP || test->group == (guint)filter.group) &&
            !(filter.is_secret && test->is_sample) &&
            (!filter.is_expected || submission->expected & 1U << submission->verdicts[i]))
            g_array_append_val(tests, i);
    }
    return tests;
}

void selection_find_sufficient(Audit *audit) {
    g_autoptr(GPtrArray) needs = needs_new();
    for (guint i = 0; i < audit->submissions->len; i++)
        add_need(needs,
                 catchers(audit, audit_submission(audit, i), (CatchFilter){.group = ANY_GROUP}));
    g_autofree bool *is_taken = g_new(bool, audit->tests->len);
    audit->sufficient_count = set_cover(needs, audit->tests->len, is_taken);
    for (guint i = 0; i < audit->tests->len; i++) audit_test(audit, i)->is_sufficient = is_taken[i];
}

static void need_each_group(const Audit *audit, GPtrArray *needs) {
    for (guint group = 0; group < audit->group_count; group++) {
        GArray *members = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint i = 0; i < audit->tests->len; i++) {
            const AuditTest *test = audit_test(audit, i);
            if (test->group != group || test->is_left_out) continue;
            g_array_append_val(members, i);
            if (test->is_sample)
                add_need(needs, g_array_append_val(g_array_new(FALSE, FALSE, sizeof i), i));
        }
        add_need(needs, members);
    }
}

static GPtrArray *needs_of_a_package(const Audit *audit) {
    /* The first of these that any test meets. */
    static const CatchFilter filters[] = {{ANY_GROUP, true, true},
                                          {ANY_GROUP, false, true},
                                          {ANY_GROUP, true, false},
                                          {ANY_GROUP, false, false}};
    GPtrArray *needs = needs_new();
    need_each_group(audit, needs);
    for (guint i = 0; i < audit->submissions->len; i++) {
        const AuditSubmission *submission = audit_submission(audit, i);
        for (size_t j = 0; j < G_N_ELEMENTS(filters); j++)
            if (add_need(needs, catchers(audit, submission, filters[j]))) break;
        for (guint group = 0; audit->is_scored && group < audit->group_count; group++)
            add_need(needs, catchers(audit, submission, (CatchFilter){.group = (int)group}));
    }
    return needs;
}

/* A catch is worth the less the more chosen tests make it already. `times` counts those. */
static double worth_of(const Audit *audit, guint test, const guint *times) {
    double worth = 0;
    for (guint i = 0; i < audit->submissions->len; i++)
        if (audit_submission(audit, i)->is_caught[test])
            worth += 1 / ((1.0 + times[i]) * (1.0 + times[i]));
    return worth;
}

static void choose(Audit *audit, guint test, guint *times) {
    audit_test(audit, test)->is_chosen = true;
    audit->chosen_count++;
    for (guint i = 0; i < audit->submissions->len; i++)
        times[i] += audit_submission(audit, i)->is_caught[test];
}

/* False if no test is left. */
static bool choose_another(Audit *audit, guint *times) {
    guint best = 0;
    double most = -1;
    for (guint i = 0; i < audit->tests->len; i++) {
        if (audit_test(audit, i)->is_chosen || audit_test(audit, i)->is_left_out) continue;
        const double worth = worth_of(audit, i, times);
        if (worth > most) best = i;
        most = MAX(most, worth);
    }
    if (most >= 0) choose(audit, best, times);
    return most >= 0;
}

bool selection_choose(Audit *audit, guint most, GError **error) {
    g_autoptr(GPtrArray) needs = needs_of_a_package(audit);
    g_autofree bool *is_needed = g_new(bool, audit->tests->len);
    audit->max_tests = most;
    audit->chosen_count = 0;
    for (guint i = 0; i < audit->tests->len; i++) audit_test(audit, i)->is_chosen = false;
    audit->fewest_to_ship = set_cover(needs, audit->tests->len, is_needed);
    const bool can_ship = audit->fewest_to_ship <= most;
    if (!can_ship && audit->sufficient_count > most)
        return FAIL(error, STATUS_WRONG,
                    "--max-tests %u is too few: catching everything takes %u tests", most,
                    audit->sufficient_count);
    g_autofree guint *times = g_new0(guint, audit->submissions->len);
    for (guint i = 0; i < audit->tests->len; i++)
        if (can_ship ? is_needed[i] : audit_test(audit, i)->is_sufficient) choose(audit, i, times);
    while (audit->chosen_count < most && choose_another(audit, times)) continue;
    return true;
}
