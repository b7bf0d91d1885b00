/* What the trials of one batch share. Any thread may use it. */
#ifndef CHECKER_BATCH_COURT_H
#define CHECKER_BATCH_COURT_H

#include <pthread.h>

#include "checker/batch/fingerprint.h"
#include "checker/batch/judge.h"

/* A TLE that ends within this share of the time limit is narrow. */
enum { NARROW_PERCENT = 125 };

typedef struct {
    const Batch *batch;
    const JudgeOptions *options;
    JudgeRules rules;
    Digest *test_digests;
    GMutex lock;
    GHashTable *toolchains; /* from Language to what is known of its tools */
    /* Held for reading by all that keeps a core busy, and for writing by a run that must be alone.
     */
    pthread_rwlock_t machine;
} Court;

Court *court_new(const Batch *batch, const JudgeOptions *options, GError **error);
void court_free(Court *court);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Court, court_free)

/* All that decides a program's verdicts but the test. Fails if the language's tools are missing, or
 * if its sandbox would show the tests or the submission's folder. */
bool court_admit(Court *court, const Language *language, const char *path, GBytes *source,
                 Digest *key, GError **error);

/* Fails if the test is no longer what it was when the batch began. */
bool court_load_test(const Court *court, guint test, TestBytes *bytes, GError **error);

#endif
