/* The verdicts of a batch. Each submission's are kept in an unnamed temporary file and loaded when
 * asked for, so that memory does not grow with the batch.
 *
 * One submission's result (result.h) follows from those of its tests (score.h). Results are saved
 * as JSON, and such files can be merged (merge.h) or compared with a later run (changes.h). They
 * carry a fingerprint of the problem, so that verdicts from different tests are never merged. */
#ifndef TOOLKIT_JUDGE_RESULTS_RESULTS_H
#define TOOLKIT_JUDGE_RESULTS_RESULTS_H

#include "toolkit/judge/results/result.h"

typedef struct Results Results;

/* The fingerprint stands for the tests, the limits and the checker. */
Results *results_new(const Problem *problem, const Digest *fingerprint, GError **error);
void results_free(Results *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Results, results_free)

const Problem *results_problem(const Results *results);
const char *results_fingerprint(const Results *results);
guint results_count(const Results *results);

/* Stores a copy at `index`, in place of any that is there. Any thread may call it. */
bool results_put(Results *results, guint index, const SubmissionResult *result, GError **error);

/* A new copy, for the caller to free. */
SubmissionResult *results_get(const Results *results, guint index);

/* How many submissions have this verdict. */
guint results_tally(const Results *results, Verdict verdict);

/* The form of a result file, which docs/results.md describes. */
enum { RESULTS_FORMAT = 1 };

/* All of a result file but its "submissions". */
json_t *results_header_to_json(const Results *results);

/* From a whole result file. Refuses a newer format. */
Results *results_from_json(const json_t *json, GError **error);

#endif
