/* What is remembered of one program from earlier runs: JSON objects by key, in a file under
 * $XDG_CACHE_HOME/pushkit/verdicts.
 *
 * The file is a log of lines, "KEY JSON", each appended by one write. So a run that is killed keeps
 * what it had, and two runs at once need no lock. A damaged line is as if it were not there. */
#ifndef TOOLKIT_BASE_CACHE_LOG_H
#define TOOLKIT_BASE_CACHE_LOG_H

#include "toolkit/base/digest.h"
#include "toolkit/base/json_value.h"
#include "toolkit/base/observer.h"

typedef struct CacheLog CacheLog;

/* `name` stands for all that the keys do not. A cache that cannot be written warns, once. */
CacheLog *cache_log_open(const Digest *name, const Observer *observer);
void cache_log_free(CacheLog *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CacheLog, cache_log_free)

/* These two take a NULL cache, which holds nothing, and may be called from any thread. */

/* A new object, or NULL. Finds only what was there when the cache was opened. */
json_t *cache_log_find(const CacheLog *cache, const char *key);

/* `key` has no white space. */
void cache_log_store(CacheLog *cache, const char *key, const json_t *object);

#endif
