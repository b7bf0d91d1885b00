#include "judge/test_queue.h"

static const guint NO_END = G_MAXUINT;

TestQueue test_queue_new(const Problem *problem, const JudgeOptions *options, TestResult *tests) {
    const TestQueue queue = {problem, options, tests, 0, g_new(guint, problem->groups->len)};
    for (guint i = 0; i < problem->groups->len; i++) queue.ends[i] = NO_END;
    return queue;
}

void test_queue_clear(TestQueue *queue) { g_clear_pointer(&queue->ends, g_free); }

static bool is_needed(const TestQueue *queue, guint test) {
    return test < queue->ends[problem_test(queue->problem, test)->group];
}

bool test_queue_has_work(TestQueue *queue) {
    for (; queue->next < queue->problem->tests->len; queue->next++)
        if (queue->tests[queue->next].verdict == VERDICT_SKIPPED && is_needed(queue, queue->next))
            return true;
    return false;
}

bool test_queue_take(TestQueue *queue, guint *test) {
    if (!test_queue_has_work(queue)) return false;
    *test = queue->next++;
    return true;
}

static bool stops_its_group(const JudgeOptions *options, const TestResult *result) {
    if (options->run_all || !verdict_is_failure(result->verdict)) return false;
    return !options->margin_percent || result->verdict != VERDICT_TLE || result->was_stopped;
}

void test_queue_record(TestQueue *queue, guint test, TestResult result) {
    queue->tests[test] = result;
    if (!stops_its_group(queue->options, &result) || !is_needed(queue, test)) return;
    const guint failed = problem_test(queue->problem, test)->group;
    queue->ends[failed] = test + 1;
    for (guint group = failed + 1; group < queue->problem->groups->len; group++) {
        const GArray *needs = problem_group(queue->problem, group)->needs;
        for (guint i = 0; i < needs->len; i++)
            if (queue->ends[g_array_index(needs, guint, i)] != NO_END) queue->ends[group] = 0;
    }
}

void test_queue_drop_needless(TestQueue *queue) {
    for (guint test = 0; test < queue->problem->tests->len; test++)
        if (!is_needed(queue, test)) test_result_clear(&queue->tests[test]);
}
