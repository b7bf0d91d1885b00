/* One program's results from earlier runs, in $XDG_CACHE_HOME/pushkit/verdicts.
 *
 * They are a log of lines, "KEY JSON", each appended by one write. So a run that is killed keeps
 * what it had, and two runs at once need no lock. A damaged line is as if it were not there. */
#ifndef JUDGE_VERDICT_CACHE_H
#define JUDGE_VERDICT_CACHE_H

#include "base/observer.h"
#include "judge/results/results.h"

typedef struct VerdictCache VerdictCache;

/* `program` stands for all but the test. A cache that cannot be written warns, once. */
VerdictCache *verdict_cache_open(const Digest *program, const Observer *observer);
void verdict_cache_free(VerdictCache *cache);

/* These two take a NULL cache, which holds nothing, and may be called from any thread. */

/* Finds only what was there when the cache was opened. `result` must be zeroed. */
bool verdict_cache_find(const VerdictCache *cache, const char *key, TestResult *result);

/* A JE is not stored. */
void verdict_cache_store(VerdictCache *cache, const char *key, const TestResult *result);

#endif
