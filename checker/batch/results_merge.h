/* Reads result files, and joins those of one batch that was judged in parts. */
#ifndef CHECKER_BATCH_RESULTS_MERGE_H
#define CHECKER_BATCH_RESULTS_MERGE_H

#include "checker/batch/observer.h"
#include "checker/batch/results.h"

enum { RESULT_FILE_MAX_BYTES = 256 << 20 };

/* "-" is standard input. */
Results *results_load(const char *path, GError **error);

/* `paths` ends in NULL. Refuses files from different tests, limits or points. One file keeps its
 * order; several are sorted by the submissions' paths. Of two results for one path the later
 * stands, with a warning, unless it is JE. */
Results *results_merge(const char *const *paths, const Observer *observer, GError **error);

#endif
