/* The one store of all that pushkit remembers, in $XDG_CACHE_HOME/pushkit. It holds entries, which
 * are a file each, and logs, which hold many small records about one program. Every entry and every
 * record has a checksum, and a damaged one is as if it were not there. Any file may be deleted at
 * any time, and several runs may share them.
 *
 * Its size is bounded. Whoever writes to it trims it, by deleting the files that were used longest
 * ago, so a run that only reads pays nothing for that. A cache that cannot be written warns, once.
 */
#ifndef TOOLKIT_BASE_CACHE_H
#define TOOLKIT_BASE_CACHE_H

#include "toolkit/base/digest.h"
#include "toolkit/base/json_value.h"
#include "toolkit/base/observer.h"

/* Unless PUSHKIT_CACHE_MIB gives another. It holds two precompiled headers and 700 C++ programs. */
enum { CACHE_DEFAULT_MIB = 2048 };

/* A blob, or NULL. `kind` names a folder of the cache. */
GBytes *cache_read(const char *kind, const Digest *key);

/* An entry appears whole or not at all. */
void cache_write(const char *kind, const Digest *key, GBytes *blob, const Observer *observer);

/* JSON objects by key. Each is a line that is appended by one write, so a run that is killed keeps
 * what it had, and two runs at once need no lock. */
typedef struct CacheLog CacheLog;

/* `name` stands for all that the keys do not. */
CacheLog *cache_log_open(const Digest *name, const Observer *observer);

/* The same in `folder`, an absolute path that stands for a kind outside the cache, which is not
 * trimmed. For NULL it is in the cache. */
CacheLog *cache_log_open_in(const char *folder, const Digest *name, const Observer *observer);
void cache_log_free(CacheLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CacheLog, cache_log_free)

const Digest *cache_log_name(const CacheLog *log);
const char *cache_log_folder(const CacheLog *log);
const Observer *cache_log_observer(const CacheLog *log);

/* These two take a NULL log, which holds nothing, and may be called from any thread. */

/* A new object, or NULL. */
json_t *cache_log_find(CacheLog *log, const char *key);

/* `key` has no white space. */
void cache_log_store(CacheLog *log, const char *key, const json_t *object);

#endif
