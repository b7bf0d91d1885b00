/* A run that exited by itself, as the cache keeps it: a line in its program's log, which holds what
 * it wrote if that is short, and otherwise names an entry for each long part. */
#ifndef TOOLKIT_RUN_RUN_RECORD_H
#define TOOLKIT_RUN_RUN_RECORD_H

#include "toolkit/base/cache.h"
#include "toolkit/run/sandbox/run.h"

/* False, with `run` zeroed, if any part of it is missing or damaged. */
bool run_record_find(CacheLog *log, const Digest *key, Run *run);

void run_record_store(CacheLog *log, const Digest *key, const Run *run);

#endif
