/* What the trials of one batch share. Any thread may use it. */
#ifndef JUDGE_SESSION_H
#define JUDGE_SESSION_H

#include <pthread.h>

#include "judge/fingerprint.h"
#include "judge/judge.h"

/* A TLE that ends within this share of the time limit is narrow. */
enum { NARROW_PERCENT = 125 };

typedef struct {
    const Problem *problem;
    const JudgeOptions *options;
    JudgeRules rules;
    Digest *test_digests;
    GMutex lock;
    GHashTable *toolchains; /* from Language to what is known of its tools */
    /* Held for reading by all that keeps a core busy, and for writing by a run that must be alone.
     */
    pthread_rwlock_t machine;
} Session;

Session *session_new(const Problem *problem, const JudgeOptions *options, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* All that decides a program's verdicts but the test. Fails if the language's tools are missing, or
 * if its sandbox would show the tests or the submission's folder. */
bool submission_cache_key(Session *session, const char *path, const Sources *sources, Digest *key,
                          GError **error);

/* Fails if the test is no longer what it was when the batch began. */
bool session_load_test(const Session *session, guint test, TestBytes *bytes, GError **error);

#endif
