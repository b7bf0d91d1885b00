/* From the results of a submission's tests to those of its groups, its verdict and its score. */
#ifndef CHECKER_BATCH_SCORE_H
#define CHECKER_BATCH_SCORE_H

#include "checker/batch/results.h"

/* Whether every group that this one needs, directly or through others, is without a failure in
 * `result->tests`. If not, the group earns nothing and need not be run. */
bool score_needs_are_met(const Batch *batch, const SubmissionResult *result, guint group);

/* Sets `groups`, `verdict`, `score` and `message` from `tests`. A group earns its points when it
 * has tests, all are AC, and its needs are met. If no test was run, a verdict and message that the
 * caller has set (CE, JE) stand. */
void score_submission(const Batch *batch, SubmissionResult *result);

#endif
