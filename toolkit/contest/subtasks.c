#include "toolkit/contest/subtasks.h"

#include "toolkit/judge/results/score.h"

typedef struct {
    double whole; /* the group's score */
    double own;   /* the part of it that is not from the groups below it */
} Best;

struct BestSubtasks {
    const Problem *problem;
    Best *groups;              /* the root has the last place */
    SubmissionResult *outputs; /* each test's best, for an output-only problem; or NULL */
};

BestSubtasks *best_subtasks_new(const Problem *problem) {
    BestSubtasks *best = g_new(BestSubtasks, 1);
    *best = (BestSubtasks){problem, g_new0(Best, problem->groups->len + 1), NULL};
    bool has_scorer = problem->root.rules.score == SCORE_BY_SCORER;
    for (guint i = 0; i < problem->groups->len; i++)
        has_scorer |= problem_group(problem, i)->rules.score == SCORE_BY_SCORER;
    if (problem->task.is_output_only && !has_scorer)
        best->outputs = submission_result_new(problem, "");
    return best;
}

void best_subtasks_free(BestSubtasks *best) {
    if (!best) return;
    g_free(best->groups);
    submission_result_free(best->outputs);
    g_free(best);
}

static guint slot_of(const Problem *problem, int group) {
    return group == ROOT_GROUP ? problem->groups->len : (guint)group;
}

static const TestGroup *group_at(const Problem *problem, int group) {
    return group == ROOT_GROUP ? &problem->root : problem_group(problem, (guint)group);
}

static bool adds_up(const Problem *problem, int group) {
    return problem->is_scored && group_at(problem, group)->rules.score == SCORE_SUM;
}

/* Enough to tell the better of two results on one test. */
static double merit_of(const TestCase *test, const TestResult *result) {
    if (result->verdict == VERDICT_SKIPPED) return -G_MAXDOUBLE;
    if (result->award.kind == AWARD_FULL) return result->verdict == VERDICT_AC ? G_MAXDOUBLE : -1;
    return result->award.value *
           (result->award.kind == AWARD_FRACTION && test->points > 0 ? test->points : 1);
}

static const SubmissionResult *with_best_outputs(BestSubtasks *best,
                                                 const SubmissionResult *result) {
    for (guint i = 0; i < result->test_count; i++) {
        const TestCase *test = problem_test(best->problem, i);
        if (merit_of(test, &result->tests[i]) > merit_of(test, &best->outputs->tests[i]))
            best->outputs->tests[i] =
                (TestResult){result->tests[i].verdict, .award = result->tests[i].award};
    }
    score_submission(best->problem, NULL, best->outputs);
    return best->outputs;
}

double best_subtasks_add(BestSubtasks *best, const SubmissionResult *result) {
    const Problem *problem = best->problem;
    if (best->outputs) result = with_best_outputs(best, result);
    const guint count = problem->groups->len;
    g_autofree double *below = g_new0(double, count + 1), *best_below = g_new0(double, count + 1);
    /* A parent stands before its children, so going backwards finishes them first. */
    for (int index = (int)count - 1;; index--) {
        const guint slot = slot_of(problem, index);
        const TestGroup *group = group_at(problem, index);
        const double score = index == ROOT_GROUP ? result->score : result->groups[slot].score;
        Best *reached = &best->groups[slot];
        reached->whole = MAX(reached->whole, score);
        reached->own = MAX(reached->own, score - below[slot]);
        const double total = adds_up(problem, index)
                                 ? MAX(reached->whole, reached->own + best_below[slot])
                                 : reached->whole;
        if (index == ROOT_GROUP) return total;
        if (group->rules.is_left_out) continue;
        below[slot_of(problem, group->parent)] += score;
        best_below[slot_of(problem, group->parent)] += total;
    }
}

double best_subtasks_score(const BestSubtasks *best, guint group) {
    g_assert(group < best->problem->groups->len);
    return best->groups[group].whole;
}

bool is_subtask(const Problem *problem, guint group) {
    for (int at = (int)group; at != ROOT_GROUP; at = group_at(problem, at)->parent)
        if (group_at(problem, at)->rules.is_left_out ||
            !adds_up(problem, group_at(problem, at)->parent))
            return false;
    for (guint i = group + 1; adds_up(problem, (int)group) && i < problem->groups->len; i++)
        if (problem_group(problem, i)->parent == (int)group) return false;
    return true;
}
