#include "toolkit/verify/audit/selection.h"

#include "toolkit/judge/results/score.h"
#include "toolkit/verify/audit/set_cover.h"

enum { ANY_GROUP = -1 };

/* Which of a submission's catches count. */
typedef struct {
    int group;
    bool is_secret, is_expected;
    Verdict verdict; /* VERDICT_SKIPPED for any */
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
            (filter.verdict == VERDICT_SKIPPED || filter.verdict == submission->verdicts[i]) &&
            !(filter.is_secret && test->is_sample) &&
            (!filter.is_expected || submission->expected & 1U << submission->verdicts[i]))
            g_array_append_val(tests, i);
    }
    return tests;
}

/* Of a subtask's tests, those that `is_wanted` marks, or all for NULL. */
static GArray *tests_in_subtask(const Audit *audit, guint subtask, const bool *is_wanted) {
    GArray *tests = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < audit->tests->len; i++) {
        const AuditTest *test = audit_test(audit, i);
        if (test->subtask == (int)subtask && !test->is_left_out && (!is_wanted || is_wanted[i]))
            g_array_append_val(tests, i);
    }
    return tests;
}

/* ---- The sufficient tests. A set cover gives a first choice. Groups may be scored in any way, so
 * the other tests are then dropped only as far as scoring the rest shows that nothing changes. */

static GPtrArray *needs_of_the_same_results(const Audit *audit) {
    GPtrArray *needs = needs_new();
    for (guint i = 0; i < audit->submissions->len; i++) {
        const AuditSubmission *submission = audit_submission(audit, i);
        const CatchFilter alike = {.group = ANY_GROUP, .verdict = submission->verdict};
        if (!add_need(needs, catchers(audit, submission, alike)))
            add_need(needs, catchers(audit, submission, (CatchFilter){.group = ANY_GROUP}));
    }
    for (guint subtask = 0; subtask < audit->subtasks->len; subtask++) {
        add_need(needs, tests_in_subtask(audit, subtask, NULL));
        for (guint i = 0; i < audit->submissions->len; i++)
            add_need(needs,
                     tests_in_subtask(audit, subtask, audit_submission(audit, i)->is_caught));
    }
    return needs;
}

typedef struct {
    const Audit *audit;
    const PreparedProblem *prepared;
    const SubmissionResult *reference;
    GPtrArray *on_all; /* of SubmissionResult: each submission's, then a right program's */
    bool *is_kept;     /* one for each test */
} Thinning;

/* What the submission at `index`, or past the last a right program, gets on the tests that are
 * kept.
 */
static SubmissionResult *score_kept(const Thinning *thinning, guint index) {
    const Audit *audit = thinning->audit;
    const AuditSubmission *submission =
        index < audit->submissions->len ? audit_submission(audit, index) : NULL;
    const Problem *problem = thinning->prepared->problem;
    SubmissionResult *result = submission_result_new(problem, "");
    g_autoptr(GArray) borrowed = g_array_new(FALSE, FALSE, sizeof(TestCase));
    /* The problem has no place for a test that is left out. */
    for (guint i = 0, place = 0; i < audit->tests->len;
         place += !audit_test(audit, i++)->is_left_out) {
        if (!thinning->is_kept[i]) continue;
        TestResult *test = &result->tests[borrowed->len];
        test->verdict = submission ? submission->verdicts[i] : VERDICT_AC;
        if (submission) test->award = submission->awards[i];
        else if (thinning->reference) test->award = thinning->reference->tests[place].award;
        g_array_append_vals(borrowed, problem_test(problem, place), 1);
    }
    Problem fewer = *problem;
    fewer.tests = borrowed;
    result->test_count = borrowed->len;
    score_submission(&fewer, thinning->prepared->scorer, result);
    return result;
}

static bool results_stand(const Thinning *thinning) {
    const Audit *audit = thinning->audit;
    for (guint i = 0; i < thinning->on_all->len; i++) {
        const SubmissionResult *before = thinning->on_all->pdata[i];
        g_autoptr(SubmissionResult) now = score_kept(thinning, i);
        if (now->verdict != before->verdict || now->score != before->score) return false;
        for (guint k = 0; k < audit->subtasks->len; k++) {
            const guint group = audit_subtask(audit, k)->group;
            if (now->groups[group].score != before->groups[group].score) return false;
        }
    }
    return true;
}

/* Tries to drop all of `spare` at once, then half as many at a time, and at last one by one. */
static void drop_spare(const Thinning *thinning, GArray *spare) {
    for (guint stride = spare->len; stride > 0 && spare->len > 0; stride /= 2) {
        for (guint first = 0; first < spare->len;) {
            const guint count = MIN(stride, spare->len - first);
            const guint *tests = &g_array_index(spare, guint, first);
            for (guint i = 0; i < count; i++) thinning->is_kept[tests[i]] = false;
            if (results_stand(thinning)) {
                g_array_remove_range(spare, first, count);
                continue;
            }
            for (guint i = 0; i < count; i++) thinning->is_kept[tests[i]] = true;
            first += count;
        }
    }
}

void selection_find_sufficient(Audit *audit, const PreparedProblem *prepared,
                               const SubmissionResult *reference) {
    if (audit_survivors(audit) == audit->submissions->len) return;
    const guint count = audit->tests->len;
    g_autoptr(GPtrArray) needs = needs_of_the_same_results(audit);
    g_autofree bool *is_taken = g_new(bool, count), *is_kept = g_new(bool, count);
    set_cover(needs, count, is_taken);
    g_autoptr(GArray) spare = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < count; i++) {
        is_kept[i] = !audit_test(audit, i)->is_left_out;
        if (is_kept[i] && !is_taken[i]) g_array_append_val(spare, i);
    }
    g_autoptr(GPtrArray) on_all =
        g_ptr_array_new_with_free_func((GDestroyNotify)submission_result_free);
    const Thinning thinning = {audit, prepared, reference, on_all, is_kept};
    for (guint i = 0; i <= audit->submissions->len; i++)
        g_ptr_array_add(on_all, score_kept(&thinning, i));
    drop_spare(&thinning, spare);
    for (guint i = 0; i < count; i++) {
        audit_test(audit, i)->is_sufficient = is_kept[i];
        audit->sufficient_count += is_kept[i];
    }
}

/* ---- The tests to ship */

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
    static const CatchFilter filters[] = {{ANY_GROUP, .is_secret = true, .is_expected = true},
                                          {ANY_GROUP, .is_expected = true},
                                          {ANY_GROUP, .is_secret = true},
                                          {.group = ANY_GROUP}};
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
