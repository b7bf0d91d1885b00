/* What a rejudge moved: compares results with those of an earlier result file, and names for each
 * changed submission the test that changed it. Submissions are matched by their paths, and in a
 * contest by contestant and problem too. */
#ifndef TOOLKIT_JUDGE_RESULTS_CHANGES_H
#define TOOLKIT_JUDGE_RESULTS_CHANGES_H

#include "toolkit/judge/results/results.h"

typedef struct Baseline Baseline;

typedef enum { BASELINE_OF_PROBLEM, BASELINE_OF_CONTEST } BaselineKind;

/* Keeps only the verdicts and scores of the file, which must be of that kind. */
Baseline *baseline_load(const char *path, BaselineKind kind, GError **error);
void baseline_free(Baseline *baseline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baseline, baseline_free)

/* A key of the old file, such as "standings"; NULL if it has none. */
const json_t *baseline_key(const Baseline *baseline, const char *key);

/* Call it once for each submission. */
void baseline_compare(Baseline *baseline, const Problem *problem, const SubmissionResult *result);

/* Then this gives an object of three lists: "changed", and the submissions that were "added" and
 * "removed". docs/contest.md describes them. */
json_t *baseline_changes(const Baseline *baseline);

#endif
