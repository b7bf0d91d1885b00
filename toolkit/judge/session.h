/* What the submissions of one batch share while they are judged. Any thread may use it. */
#ifndef TOOLKIT_JUDGE_SESSION_H
#define TOOLKIT_JUDGE_SESSION_H

#include "toolkit/judge/prepared.h"
#include "toolkit/judge/runner.h"
#include "toolkit/judge/test_files.h"

typedef struct {
    const PreparedProblem *prepared;
    const Problem *problem; /* that one's */
    JudgeOptions options;
    JudgeRules rules;
    TestFiles *tests;
    guint *first_twins; /* for each test, the first that is identical to it, which may be itself */
    guint *next_twins;  /* and the next such, or 0 */
    Digest rules_digest;
    GMutex checker_lock; /* for the next two */
    bool has_tried_checker;
    GError *checker_fault;
    GMutex lock;
    GHashTable *toolchains; /* from Language to what is known of its tools */
} Session;

Session *session_new(const PreparedProblem *prepared, JudgeOptions options, GError **error);
void session_free(Session *session);

/* Stands for the tests, the groups, the limits and the checker. It is the same on every machine, so
 * that the parts of a batch can be merged. */
Digest session_fingerprint(const Session *session);

/* See try_checker, which this calls the first time. */
bool session_try_checker(Session *session, GError **error);

/* A copy of a submission's source, in the dialect that the problem's format means. */
ProgramSource session_source_of(const Session *session, const ProgramSource *given);

/* Hashes everything that can change a submission's verdicts except the test itself: its sources,
 * the compiler, the limits and the checker. Cached verdicts are looked up under this key. Fails if
 * the language's tools are missing, or if its sandbox would show the tests or the submission's
 * folder. `translation` may be NULL. */
bool submission_cache_key(Session *session, const char *path, const Sources *sources,
                          const Translation *translation, Digest *key, GError **error);

#endif
