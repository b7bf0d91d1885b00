#include "toolkit/judge/test_queue.h"

static const guint NO_END = G_MAXUINT;

typedef struct {
    guint end;       /* the index from which the tests below it are skipped */
    bool is_spoiled; /* a test below it failed, or a group that it needs is spoiled */
} GroupState;

struct TestQueue {
    const Session *session;
    const Problem *problem;
    TestResult *tests;
    bool shares_results;
    guint next;         /* no earlier test is left to take */
    bool *is_taken;     /* for the first of each set of identical tests */
    GroupState *groups; /* group g is at g + 1, and so the root at 0 */
};

TestQueue *test_queue_new(const Session *session, TestResult *tests, bool shares_results) {
    const Problem *problem = session->problem;
    TestQueue *queue = g_new(TestQueue, 1);
    *queue = (TestQueue){session,
                         problem,
                         tests,
                         shares_results,
                         0,
                         g_new0(bool, problem->tests->len),
                         g_new(GroupState, problem->groups->len + 1)};
    for (guint i = 0; i <= problem->groups->len; i++)
        queue->groups[i] = (GroupState){NO_END, false};
    return queue;
}

static const TestGroup *group_at(const TestQueue *queue, int group) {
    return group == ROOT_GROUP ? &queue->problem->root
                               : problem_group(queue->problem, (guint)group);
}

static guint first_twin(const TestQueue *queue, guint test) {
    return queue->shares_results ? queue->session->first_twins[test] : test;
}

static bool is_needed(const TestQueue *queue, guint test) {
    const Pattern *only = queue->session->options.only_tests;
    if (only && !pattern_matches(only, problem_test(queue->problem, test)->name)) return false;
    int group = (int)problem_test(queue->problem, test)->group;
    for (; test < queue->groups[group + 1].end; group = group_at(queue, group)->parent)
        if (group == ROOT_GROUP) return true;
    return false;
}

void test_queue_finish(TestQueue *queue) {
    for (guint test = 0; test < queue->problem->tests->len; test++)
        if (!is_needed(queue, test)) test_result_clear(&queue->tests[test]);
    g_free(queue->is_taken);
    g_free(queue->groups);
    g_free(queue);
}

bool test_queue_has_work(TestQueue *queue) {
    for (; queue->next < queue->problem->tests->len; queue->next++)
        if (!queue->is_taken[first_twin(queue, queue->next)] && is_needed(queue, queue->next))
            return true;
    return false;
}

bool test_queue_take(TestQueue *queue, guint *test) {
    if (!test_queue_has_work(queue)) return false;
    *test = queue->next++;
    queue->is_taken[first_twin(queue, *test)] = true;
    return true;
}

void test_queue_give_up(TestQueue *queue) { queue->next = queue->problem->tests->len; }

/* Ends the groups above a failed test, as far up as its failure is sure to be theirs. */
static void end_groups(TestQueue *queue, guint test) {
    const Problem *problem = queue->problem;
    guint end = test + 1; /* of the member that failed */
    for (int group = (int)problem_test(problem, test)->group;;) {
        const GroupRules rules = group_at(queue, group)->rules;
        GroupState *state = &queue->groups[group + 1];
        if (!rules.goes_on) state->end = MIN(state->end, end);
        if (group == ROOT_GROUP || rules.verdict == FAIL_NEVER || rules.accepts_if_any ||
            rules.score == SCORE_BY_SCORER)
            return;
        while (end < problem->tests->len &&
               problem_group_is_within(problem, (int)problem_test(problem, end)->group, group))
            end++;
        group = group_at(queue, group)->parent;
    }
}

/* Needs point to earlier groups, so one pass settles them all. */
static void skip_dependents(TestQueue *queue, guint test) {
    for (int group = (int)problem_test(queue->problem, test)->group; group != ROOT_GROUP;
         group = group_at(queue, group)->parent)
        queue->groups[group + 1].is_spoiled = true;
    for (guint group = 0; group < queue->problem->groups->len; group++) {
        const GArray *needs = problem_group(queue->problem, group)->needs;
        for (guint i = 0; i < needs->len; i++)
            if (queue->groups[g_array_index(needs, guint, i) + 1].is_spoiled)
                queue->groups[group + 1] = (GroupState){0, true};
    }
}

static bool stops_others(const JudgeOptions *options, const TestResult *result) {
    if (options->run_all || !verdict_is_failure(result->verdict)) return false;
    return !options->margin_percent || result->verdict != VERDICT_TLE || result->was_stopped;
}

static TestResult copy_of(const TestResult *result) {
    TestResult copy = *result;
    copy.message = g_strdup(result->message);
    copy.evidence = json_deep_copy(result->evidence);
    return copy;
}

void test_queue_record(TestQueue *queue, guint test, TestResult result) {
    const Session *session = queue->session;
    guint twin = first_twin(queue, test);
    queue->is_taken[twin] = true;
    do {
        g_assert(queue->tests[twin].verdict == VERDICT_SKIPPED);
        queue->tests[twin] = twin == test ? result : copy_of(&result);
        if (stops_others(&session->options, &result) && is_needed(queue, twin)) {
            /* A failure that earns a part of the points leaves the rest of its group to be earned.
             */
            if (result.award.kind == AWARD_FULL) end_groups(queue, twin);
            skip_dependents(queue, twin);
            if (result.verdict == VERDICT_TLE && queue->problem->has_total_time_limit)
                queue->groups[0].end = MIN(queue->groups[0].end, twin + 1);
        }
        twin = session->next_twins[twin];
    } while (queue->shares_results && twin != 0);
}
