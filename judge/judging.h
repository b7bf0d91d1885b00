/* The judging of one submission, in which several threads may take part. */
#ifndef JUDGE_JUDGING_H
#define JUDGE_JUDGING_H

#include "judge/session.h"
#include "judge/test_queue.h"
#include "judge/verdict_cache.h"

typedef struct {
    Session *session;
    SubmissionResult *result;
    TestQueue queue; /* the caller keeps threads from using it at once */
    VerdictCache *cache;
    Program *program;   /* NULL if nothing is to be run */
    GPtrArray *outputs; /* of a folder of output files: see output_folder_match */
} Judging;

/* Takes what the cache has, and compiles if a test is left. After a CE or a JE none is. Fails only
 * if a sandbox is needed and none can start. */
Judging *judging_start(Session *session, const Submission *submission, GError **error);

/* `*runner` is the calling thread's own. It starts as NULL, and is freed before the trial ends. */
TestResult judging_run_test(Judging *judging, Runner **runner, guint test);

/* Frees the trial, and gives the scored result. */
SubmissionResult *judging_finish(Judging *judging);

#endif
