/* Reads result files, and joins those of one batch that was judged in parts. */
#ifndef TOOLKIT_JUDGE_RESULTS_MERGE_H
#define TOOLKIT_JUDGE_RESULTS_MERGE_H

#include "toolkit/base/observer.h"
#include "toolkit/judge/results/results.h"

enum { RESULT_FILE_MAX_BYTES = 256 << 20 };

/* Holds the parts of a file that the judge does not read, such as evidence, to their form,
 * and may write them anew. */
typedef bool (*ResultsCheck)(Results *results, GError **error);

/* For both, "-" is standard input. `check` may be NULL. */
json_t *result_file_parse(const char *path, GError **error);
Results *results_load(const char *path, ResultsCheck check, GError **error);

/* `paths` ends in NULL. Refuses files from different tests, limits or points. One file keeps its
 * order; several are sorted by the submissions' paths. Of two results for one path the later
 * stands, with a warning, unless it is JE. */
Results *results_merge(const char *const *paths, ResultsCheck check, const Observer *observer,
                       GError **error);

#endif
