/* Runs numbered jobs on several threads, and fails as a plain loop over them would. */
#ifndef TOOLKIT_BASE_PARALLEL_H
#define TOOLKIT_BASE_PARALLEL_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

/* Returns false, with `error` set, if it failed. */
typedef bool (*ParallelJob)(gpointer context, guint index, GError **error);

/* Starts jobs 0 to count - 1 in order, `threads` at a time. After a failure no later job starts,
 * and the error is that of the lowest index, however the threads were timed. */
bool parallel_run(int threads, guint count, ParallelJob job, gpointer context, GError **error);

#endif
