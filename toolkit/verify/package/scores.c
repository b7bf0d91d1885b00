#include "toolkit/verify/package/scores.h"

#include <math.h>

#include "toolkit/formats/common/subtasks.h"
#include "toolkit/judge/results/score.h"

/* With more tests than this, only the first and last of each group are failed alone, since the
 * work grows with the square of their number. A scorer is a program, and so costs more. */
enum { EACH_TEST_UP_TO = 500, EACH_TEST_WITH_SCORER_UP_TO = 30 };

typedef struct {
    const Scorable *ours, *theirs;
    const char *judge;
    ScoreDifferences found;
} Comparison;

bool scores_are_equal(double one, double other) {
    return fabs(one - other) <= MAX(0.0051, 1e-7 * fabs(one));
}

double result_worth(const Problem *problem, const SubmissionResult *result, bool by_score) {
    if (result->verdict == VERDICT_JE) return NAN;
    if (by_score) return result->score;
    const bool is_full = !problem->is_scored || problem->lowest_wins ||
                         result->score >= problem_max_score(problem) * (1 - 1e-7);
    return result->verdict == VERDICT_AC && is_full ? PASS_SCORE : 0;
}

static char *sum_at(const Scorable *scoring, guint test) {
    return g_array_index(scoring->sums, Digest, test).hex;
}

/* With `fails_listed` false, the program fails all other tests. */
static double worth_of(const Scorable *scoring, GHashTable *listed, bool fails_listed,
                       bool by_score) {
    g_autoptr(SubmissionResult) result = passing_result_new(scoring->problem);
    for (guint i = 0; i < result->test_count; i++) {
        const bool is_listed = g_hash_table_contains(listed, sum_at(scoring, i));
        if (is_listed == fails_listed) result->tests[i] = (TestResult){.verdict = VERDICT_WA};
    }
    score_submission(scoring->problem, scoring->scorer, result);
    return result_worth(scoring->problem, result, by_score);
}

static void compare(Comparison *comparison, GHashTable *listed, bool fails_listed, const char *what,
                    const char *name) {
    const bool by_score = comparison->ours->problem->is_scored;
    const double here = worth_of(comparison->ours, listed, fails_listed, by_score);
    const double there = worth_of(comparison->theirs, listed, fails_listed, by_score);
    ScoreDifferences *const found = &comparison->found;
    found->tried++;
    if (scores_are_equal(here, there) || found->differing++ > 0) return;
    found->example = by_score
                         ? g_strdup_printf("a program that %s%s scores %s here and %s on %s", what,
                                           name, score_text(here).text,
                                           isnan(there) ? "nothing, since the grader fails,"
                                                        : score_text(there).text,
                                           comparison->judge)
                         : g_strdup_printf("a program that %s%s is %s here and %s on %s", what,
                                           name, here > 0 ? "accepted" : "rejected",
                                           there > 0 ? "accepted" : "rejected", comparison->judge);
}

static bool is_inside_group(const Problem *problem, guint test) {
    return test > 0 && test + 1 < problem->tests->len &&
           problem_test(problem, test - 1)->group == problem_test(problem, test + 1)->group;
}

static void fail_each_test(Comparison *comparison) {
    const Problem *const problem = comparison->ours->problem;
    const guint most = comparison->ours->scorer ? EACH_TEST_WITH_SCORER_UP_TO : EACH_TEST_UP_TO;
    g_autoptr(GHashTable) failed = g_hash_table_new(g_str_hash, g_str_equal);
    compare(comparison, failed, true, "passes every test", "");
    for (guint i = 0; i < problem->tests->len; i++) {
        if (problem->tests->len > most && is_inside_group(problem, i)) continue;
        g_hash_table_remove_all(failed);
        g_hash_table_add(failed, sum_at(comparison->ours, i));
        compare(comparison, failed, true, "fails only ", problem_test(problem, i)->name);
    }
}

static void pass_only(Comparison *comparison, guint group) {
    const Problem *const problem = comparison->ours->problem;
    g_autofree bool *is_passed = g_new0(bool, problem->groups->len);
    is_passed[group] = true;
    /* Needs point backwards, so one pass from the group down finds them all. */
    for (guint i = group + 1; i--;) {
        const GArray *const needs = problem_group(problem, i)->needs;
        for (guint k = 0; is_passed[i] && k < needs->len; k++)
            is_passed[g_array_index(needs, guint, k)] = true;
    }
    g_autoptr(GHashTable) passed = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < problem->tests->len; i++)
        if (is_passed[problem_test(problem, i)->group])
            g_hash_table_add(passed, sum_at(comparison->ours, i));
    compare(comparison, passed, false, "passes only what it takes for the group ",
            problem_group(problem, group)->name);
}

/* By turns a few tests fail, or all but a few. */
static void fail_drawn_tests(Comparison *comparison, GRand *random, bool fails_listed) {
    enum { FEWEST = 2, MOST = 4 };
    const Problem *const problem = comparison->ours->problem;
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int left = g_rand_int_range(random, FEWEST, MOST + 1); left > 0; left--) {
        const guint test = (guint)g_rand_int_range(random, 0, (gint32)problem->tests->len);
        if (g_hash_table_add(listed, sum_at(comparison->ours, test)))
            g_string_append_printf(names, "%s%s", names->len ? " and " : "",
                                   problem_test(problem, test)->name);
    }
    compare(comparison, listed, fails_listed, fails_listed ? "fails only " : "passes only ",
            names->str);
}

ScoreDifferences scores_compare(const Scorable *ours, const Scorable *theirs, const char *judge,
                                guint drawn) {
    g_assert(ours->sums->len == ours->problem->tests->len);
    g_assert(theirs->sums->len == theirs->problem->tests->len);
    Comparison comparison = {ours, theirs, judge, {0}};
    fail_each_test(&comparison);
    for (guint i = 0; ours->problem->is_scored && i < ours->problem->groups->len; i++)
        pass_only(&comparison, i);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < drawn; i++) fail_drawn_tests(&comparison, random, i % 2 == 0);
    return comparison.found;
}
