/* Which of a submission's tests are still to be run. They may end in any order, and what stands at
 * the end is what running them one by one would have given: a test is given up only after a
 * failure that comes before it, and a result that comes after one is dropped. */
#ifndef JUDGE_TEST_QUEUE_H
#define JUDGE_TEST_QUEUE_H

#include "judge/judge.h"

typedef struct {
    const Problem *problem;
    const JudgeOptions *options;
    TestResult *tests;
    guint next;  /* no earlier test is left to take */
    guint *ends; /* for each group, the index from which its tests are skipped */
} TestQueue;

/* `tests` has an element for each of the batch's, and stays the caller's. */
TestQueue test_queue_new(const Problem *problem, const JudgeOptions *options, TestResult *tests);
void test_queue_clear(TestQueue *queue);

bool test_queue_has_work(TestQueue *queue);

/* False if no test is left. */
bool test_queue_take(TestQueue *queue, guint *test);

/* Takes over what `result` holds. */
void test_queue_record(TestQueue *queue, guint test, TestResult result);

void test_queue_drop_needless(TestQueue *queue);

#endif
