/* From the results of a submission's tests to those of its groups, its verdict and its score. */
#ifndef TOOLKIT_JUDGE_RESULTS_SCORE_H
#define TOOLKIT_JUDGE_RESULTS_SCORE_H

#include "toolkit/judge/results/result.h"
#include "toolkit/run/language/program.h"

/* Whether every group that this one needs, directly or through others, is without a failure in
 * `result->tests`. If not, the group earns nothing and need not be run. */
bool score_needs_are_met(const Problem *problem, const SubmissionResult *result, guint group);

/* Sets `groups`, `verdict`, `score` and `message` from `tests`, by the rules of the problem's
 * groups. They come out the same whether or not the tests that could be skipped were run. If no
 * test was run, a verdict and message that the caller has set (CE, JE) stand. `scorer` may be NULL.
 */
void score_submission(const Problem *problem, Executable *scorer, SubmissionResult *result);

/* For a limit on all the tests together. Makes a TLE of the test on which the program's total
 * passes its limit, and of all that were run after it. */
void apply_total_time_limit(SubmissionResult *result);

#endif
