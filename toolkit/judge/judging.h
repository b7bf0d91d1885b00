/* The judging of one submission, in which several threads may take part. */
#ifndef TOOLKIT_JUDGE_JUDGING_H
#define TOOLKIT_JUDGE_JUDGING_H

#include "toolkit/judge/submission.h"
#include "toolkit/judge/test_queue.h"

typedef struct Judging Judging;

/* Takes what the cache has, and compiles if a test is left. After a CE or a JE none is. Fails only
 * if a sandbox is needed and none can start, or if the checker is refused. */
Judging *judging_start(Session *session, const Submission *submission, GError **error);

/* The caller keeps threads from using it at once. */
TestQueue *judging_queue(const Judging *judging);

TestResult judging_run_test(Judging *judging, guint test);

/* Frees `judging`, and gives the scored result. */
SubmissionResult *judging_finish(Judging *judging);

#endif
