/* The judging of one submission, in which several threads may take part. */
#ifndef CHECKER_BATCH_TRIAL_H
#define CHECKER_BATCH_TRIAL_H

#include "checker/batch/agenda.h"
#include "checker/batch/court.h"
#include "checker/batch/verdict_cache.h"

typedef struct {
    Court *court;
    SubmissionResult *result;
    Agenda agenda; /* the caller keeps threads from using it at once */
    VerdictCache *cache;
    Program *program;   /* NULL if nothing is to be run */
    GPtrArray *outputs; /* of a folder of output files: see output_folder_match */
} Trial;

/* Takes what the cache has, and compiles if a test is left. After a CE or a JE none is. Fails only
 * if a sandbox is needed and none can start. */
Trial *trial_open(Court *court, const Submission *submission, GError **error);

/* `*runner` is the calling thread's own. It starts as NULL, and is freed before the trial ends. */
TestResult trial_run_test(Trial *trial, Runner **runner, guint test);

/* Frees the trial, and gives the scored result. */
SubmissionResult *trial_close(Trial *trial);

#endif
