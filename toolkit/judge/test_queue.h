/* Which of a submission's tests are still to be run.
 *
 * They may end in any order, and what stands at the end is what running them one by one would have
 * given: a test is given up only after a failure that comes before it, and a result that comes
 * after one is dropped. Of identical tests one is run, and all get its result. */
#ifndef TOOLKIT_JUDGE_TEST_QUEUE_H
#define TOOLKIT_JUDGE_TEST_QUEUE_H

#include "toolkit/judge/results/result.h"
#include "toolkit/judge/session.h"

typedef struct TestQueue TestQueue;

/* `tests` has an element for each of the problem's, and stays the caller's. `shares_results` is
 * false for a folder of outputs, which has a file for each of two identical tests. */
TestQueue *test_queue_new(const Session *session, TestResult *tests, bool shares_results);

/* Drops the results that came after a failure, too. */
void test_queue_finish(TestQueue *queue);

bool test_queue_has_work(TestQueue *queue);

/* False if no test is left. */
bool test_queue_take(TestQueue *queue, guint *test);

/* Takes over what `result` holds. */
void test_queue_record(TestQueue *queue, guint test, TestResult result);

/* Leaves no test to take. */
void test_queue_give_up(TestQueue *queue);

#endif
