/* Works out scores by the judge's own rules, and compares them with the problem's.
 *
 * No program is run. A program is stood for by the set of inputs that it fails, and that set is
 * scored twice: by the groups in the manifest, and by those that the format's reader finds in the
 * package. Inputs are known by their sums, so a test that the package repeats fails everywhere.
 *
 * Failing one input shows which points depend on it. Passing only one group, with what it needs,
 * shows that its points depend on nothing else. */
#include <math.h>

#include "toolkit/judge/prepared.h"
#include "toolkit/judge/results/score.h"
#include "toolkit/verify/package/inspection.h"

/* With more tests than this, only the first and last of each group are failed alone, since the
 * work grows with the square of their number. */
enum { EACH_TEST_UP_TO = 500 };

/* A problem with the sum of each test's input. */
typedef struct {
    Problem *problem;
    GArray *sums;       /* of Digest */
    Executable *scorer; /* may be NULL */
} Rules;

static void rules_clear(Rules *rules) {
    problem_unref(rules->problem);
    executable_unref(rules->scorer);
    g_array_unref(rules->sums);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rules, rules_clear)

static char *sum_at(const Rules *rules, guint test) {
    return g_array_index(rules->sums, Digest, test).hex;
}

typedef struct {
    const Rules *ours, *theirs;
    const char *judge;
    guint tried, differing;
    char *example; /* the first difference */
} ScoreComparison;

/* Every test of a pass-fail problem counts, so they are the package's own. */
static Rules rules_of_manifest(const Contents *contents, const Rules *theirs) {
    const Manifest *const manifest = contents->manifest;
    const Rules rules = {problem_new("", "", (JudgeLimits){0}),
                         g_array_new(FALSE, FALSE, sizeof(Digest)), NULL};
    for (guint i = 0; i < manifest->groups->len; i++) {
        const ManifestGroup *const group = manifest_group_at(manifest, i);
        problem_add_group(rules.problem, group->name, group->points, group->needs);
        for (guint k = 0; k < group->tests->len; k++) {
            const FileSum *const test = &g_array_index(group->tests, FileSum, k);
            problem_add_test(rules.problem, test->name, NULL, NULL);
            g_array_append_vals(rules.sums, &test->digest, 1);
        }
    }
    if (manifest->groups->len > 0) return rules;
    problem_add_group(rules.problem, "all", 0, NULL);
    for (guint i = 0; i < theirs->sums->len; i++)
        problem_add_test(rules.problem, found_test_at(contents->tests[USE_JUDGED], i)->input->name,
                         NULL, NULL);
    g_array_append_vals(rules.sums, theirs->sums->data, theirs->sums->len);
    return rules;
}

static bool has_scorer(const Problem *problem) {
    bool has = problem->root.rules.score == SCORE_BY_SCORER;
    for (guint i = 0; i < problem->groups->len; i++)
        has = has || problem_group(problem, i)->rules.score == SCORE_BY_SCORER;
    return has;
}

/* So far the package was only read. If it has a scorer, that must be run. */
static bool prepare_scorer(const Inspection *inspection, Rules *rules, GError **error) {
    if (!has_scorer(rules->problem)) return true;
    const JudgeOptions judging = {.languages = inspection->contents->languages,
                                  .isolation = inspection->options.isolation,
                                  .no_cache = true};
    g_autoptr(PreparedProblem) prepared = problem_prepare(rules->problem, &judging, error);
    if (!prepared) return false;
    rules->scorer = g_steal_pointer(&prepared->scorer);
    return rules->scorer ||
           FAIL(error, STATUS_UNABLE, "pushkit does not support %s", rules->problem->unsupported);
}

/* NAN if the grader failed. With `fails_listed` false, the program fails all other inputs. */
static double score_of(const Rules *rules, GHashTable *listed, bool fails_listed) {
    g_autoptr(SubmissionResult) result = submission_result_new(rules->problem, "");
    for (guint i = 0; i < result->test_count; i++) {
        const bool is_listed = g_hash_table_contains(listed, sum_at(rules, i));
        result->tests[i].verdict = is_listed == fails_listed ? VERDICT_WA : VERDICT_AC;
    }
    score_submission(rules->problem, rules->scorer, result);
    return result->verdict == VERDICT_JE ? NAN : result->score;
}

static void compare(ScoreComparison *comparison, GHashTable *listed, bool fails_listed,
                    const char *what, const char *name) {
    const double here = score_of(comparison->ours, listed, fails_listed);
    const double there = score_of(comparison->theirs, listed, fails_listed);
    comparison->tried++;
    if (here == there || comparison->differing++ > 0) return;
    comparison->example = g_strdup_printf(
        "a program that %s%s scores %s here and %s on %s", what, name, score_text(here).text,
        isnan(there) ? "nothing, since the grader fails," : score_text(there).text,
        comparison->judge);
}

static bool is_inside_group(const Problem *problem, guint test) {
    return test > 0 && test + 1 < problem->tests->len &&
           problem_test(problem, test - 1)->group == problem_test(problem, test + 1)->group;
}

static void fail_each_test(ScoreComparison *comparison) {
    const Problem *const problem = comparison->ours->problem;
    g_autoptr(GHashTable) failed = g_hash_table_new(g_str_hash, g_str_equal);
    compare(comparison, failed, true, "passes every test", "");
    for (guint i = 0; i < problem->tests->len; i++) {
        if (problem->tests->len > EACH_TEST_UP_TO && is_inside_group(problem, i)) continue;
        g_hash_table_remove_all(failed);
        g_hash_table_add(failed, sum_at(comparison->ours, i));
        compare(comparison, failed, true, "fails only ", problem_test(problem, i)->name);
    }
}

static void pass_only(ScoreComparison *comparison, guint group) {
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

bool inspect_scores(Inspection *inspection) {
    const Contents *const contents = inspection->contents;
    if (!contents->manifest->groups || inspection->importer->is_scored_by_hand) return true;
    g_autoptr(GError) error = NULL;
    g_auto(Rules) theirs = {problem_ref(contents->problem),
                            g_array_new(FALSE, FALSE, sizeof(Digest)), NULL};
    if (!prepare_scorer(inspection, &theirs, &error))
        return checks_fail_with(inspection->checks, "scores", error);
    const GPtrArray *const tests = contents->tests[USE_JUDGED];
    g_assert(tests->len == theirs.problem->tests->len);
    /* The sums were checked before this, and every test was found among them. */
    for (guint i = 0; i < tests->len; i++)
        g_array_append_vals(theirs.sums,
                            manifest_find(contents->manifest, found_test_at(tests, i)->input->name),
                            1);
    g_auto(Rules) ours = rules_of_manifest(contents, &theirs);
    ScoreComparison comparison = {&ours, &theirs, inspection->importer->judge, 0, 0, NULL};
    fail_each_test(&comparison);
    for (guint i = 0; i < contents->manifest->groups->len; i++) pass_only(&comparison, i);
    g_autofree char *example = comparison.example;
    if (example)
        return checks_warn(inspection->checks, "scores",
                           "the scores differ for %u of %u sets of failed tests: %s",
                           comparison.differing, comparison.tried, example);
    return checks_pass(inspection->checks, "scores",
                       "%s gives the same score as pushkit for %u sets of failed tests",
                       comparison.judge, comparison.tried);
}
