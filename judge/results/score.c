#include "judge/results/score.h"

/* For each group, whether it or one that it needs has a failure. Needs point to earlier groups, so
 * one pass settles them all. */
static bool *spoiled_groups(const Problem *problem, const SubmissionResult *result) {
    bool *spoiled = g_new0(bool, problem->groups->len);
    for (guint i = 0; i < result->test_count; i++)
        if (verdict_is_failure(result->tests[i].verdict))
            spoiled[problem_test(problem, i)->group] = true;
    for (guint i = 0; i < problem->groups->len; i++) {
        const GArray *needs = problem_group(problem, i)->needs;
        for (guint k = 0; k < needs->len; k++)
            if (spoiled[g_array_index(needs, guint, k)]) spoiled[i] = true;
    }
    return spoiled;
}

bool score_needs_are_met(const Problem *problem, const SubmissionResult *result, guint group) {
    const GArray *needs = problem_group(problem, group)->needs;
    if (needs->len == 0) return true;
    g_autofree bool *spoiled = spoiled_groups(problem, result);
    for (guint k = 0; k < needs->len; k++)
        if (spoiled[g_array_index(needs, guint, k)]) return false;
    return true;
}

static void score_groups(const Problem *problem, SubmissionResult *result) {
    g_autofree bool *earns_nothing = spoiled_groups(problem, result);
    for (guint i = 0; i < problem->groups->len; i++) result->groups[i] = (GroupResult){0};
    for (guint i = 0; i < result->test_count; i++) {
        const guint index = problem_test(problem, i)->group;
        const Verdict verdict = result->tests[i].verdict;
        if (verdict == VERDICT_SKIPPED) earns_nothing[index] = true;
        else if (!verdict_is_failure(result->groups[index].verdict))
            result->groups[index].verdict = verdict;
    }
    for (guint i = 0; i < problem->groups->len; i++)
        if (result->groups[i].verdict == VERDICT_AC && !earns_nothing[i])
            result->groups[i].score = problem_group(problem, i)->points;
}

void score_submission(const Problem *problem, SubmissionResult *result) {
    score_groups(problem, result);
    result->score = 0;
    bool was_run = false;
    for (guint i = 0; i < problem->groups->len; i++) {
        result->score += result->groups[i].score;
        was_run = was_run || result->groups[i].verdict != VERDICT_SKIPPED;
    }
    if (!was_run) return;
    const int failed = submission_result_failed_test(result);
    g_free(result->message);
    result->message = failed < 0 ? NULL : g_strdup(result->tests[failed].message);
    result->verdict = failed < 0 ? VERDICT_AC : result->tests[failed].verdict;
    if (!problem->is_scored && failed < 0) result->score = PASS_SCORE;
}
