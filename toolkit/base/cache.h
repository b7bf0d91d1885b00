/* The cache folder, $XDG_CACHE_HOME/pushkit: a folder for each kind of thing, and in it a file for
 * each key. Any of them may be deleted at any time, and several runs may share them.
 *
 * Its size is bounded. Whoever writes to it trims it, by deleting the files that were used longest
 * ago, so a run that only reads pays nothing for that. */
#ifndef TOOLKIT_BASE_CACHE_H
#define TOOLKIT_BASE_CACHE_H

#include "toolkit/base/digest.h"
#include "toolkit/base/observer.h"

/* Unless PUSHKIT_CACHE_MIB gives another. It holds two precompiled headers and 700 C++ programs. */
enum { CACHE_DEFAULT_MIB = 2048 };

/* NULL if there is no such entry, or if it is damaged. */
GBytes *cache_read(const char *kind, const Digest *key);

bool cache_has(const char *kind, const Digest *key);

/* An entry appears whole or not at all. A cache that cannot be written warns, once. */
void cache_write(const char *kind, const Digest *key, GBytes *bytes, const Observer *observer);

/* The rest is for a kind that keeps its files in its own way. */

char *cache_path(const char *kind, const Digest *key);

/* Marks a file as used now. */
void cache_touch(const char *path);

/* Tells of bytes that were added, and trims the cache when that is due. */
void cache_note_growth(size_t bytes, const Observer *observer);

/* Gives the one warning, with errno as its cause. */
void cache_warn_unwritable(const char *path, const Observer *observer);

#endif
