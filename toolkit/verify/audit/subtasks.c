#include "toolkit/verify/audit/subtasks.h"

#include "toolkit/judge/results/score.h"

static bool adds_up_groups(const Problem *problem, guint index) {
    const ScoreRule rule = problem_group(problem, index)->rules.score;
    if (rule != SCORE_SUM && rule != SCORE_BY_SCORER) return false;
    for (guint below = index + 1; below < problem->groups->len; below++)
        if (problem_group(problem, below)->parent == (int)index) return true;
    return false;
}

/* The group that is the subtask of a test in `group`, or ROOT_GROUP if there is none. */
static int scoring_group(const Problem *problem, guint group) {
    int found = ROOT_GROUP;
    for (int at = (int)group; at != ROOT_GROUP; at = problem_group(problem, (guint)at)->parent) {
        if (problem_group(problem, (guint)at)->rules.is_left_out) return ROOT_GROUP;
        if (at == (int)group || !adds_up_groups(problem, (guint)at)) found = at;
    }
    /* A test may stand beside the subtasks, in the group that adds them up. */
    return found == (int)group && adds_up_groups(problem, group) ? ROOT_GROUP : found;
}

int subtask_of_group(const Audit *audit, const Problem *problem, guint group) {
    const int scoring = scoring_group(problem, group);
    for (guint i = audit->subtasks->len; i-- > 0;)
        if ((int)audit_subtask(audit, i)->group == scoring) return (int)i;
    return NO_SUBTASK;
}

void subtasks_find(Audit *audit, const Problem *problem) {
    for (guint i = 0; problem->is_scored && i < audit->tests->len; i++) {
        const AuditTest *test = audit_test(audit, i);
        const int scoring = scoring_group(problem, test->group);
        if (scoring == ROOT_GROUP || subtask_of_group(audit, problem, test->group) != NO_SUBTASK)
            continue;
        const TestGroup *group = problem_group(problem, (guint)scoring);
        if (test->is_sample && group->points == 0) continue;
        const AuditSubtask subtask = {g_strdup(group->name), (guint)scoring, group->points};
        g_array_append_val(audit->subtasks, subtask);
    }
    for (guint i = 0; i < audit->tests->len; i++)
        audit_test(audit, i)->subtask =
            subtask_of_group(audit, problem, audit_test(audit, i)->group);
}

static int sole_guard(const Audit *audit, const AuditSubmission *submission, guint subtask) {
    int guard = NO_TEST;
    for (guint i = 0; i < audit->tests->len; i++) {
        if (audit_test(audit, i)->subtask != (int)subtask) continue;
        if (!submission->is_caught[i] && !verdict_is_failure(submission->verdicts[i])) continue;
        if (guard != NO_TEST) return NO_TEST;
        guard = (int)i;
    }
    return guard;
}

AuditShare *subtasks_share_out(const Audit *audit, const Problem *problem,
                               const AuditSubmission *submission, const SubmissionResult *result) {
    AuditShare *shares = g_new(AuditShare, audit->subtasks->len);
    for (guint i = 0; i < audit->subtasks->len; i++) {
        const guint group = audit_subtask(audit, i)->group;
        const int guard = sole_guard(audit, submission, i);
        const bool is_guarded = guard != NO_TEST && score_needs_are_met(problem, result, group);
        shares[i] = (AuditShare){result->groups[group].score, is_guarded ? guard : NO_TEST};
    }
    return shares;
}
