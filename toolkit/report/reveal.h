/* How much of the secret tests a report may give away. The results are stripped before any writer
 * sees them, so no form of report, and no data embedded in a page, can hold what was concealed. */
#ifndef TOOLKIT_REPORT_REVEAL_H
#define TOOLKIT_REPORT_REVEAL_H

#include "toolkit/judge/results/results.h"

/* Samples are always shown in full. */
typedef enum {
    REVEAL_ALL,
    REVEAL_FIRST, /* each submission's first failure */
    REVEAL_NONE
} Reveal;

/* A NULL name leaves `reveal` as it is. */
bool reveal_parse(const char *name, Reveal *reveal, GError **error);

/* Leaves of each concealed test only its verdict. Its time and memory go too, since a program can
 * spell out a test in those. */
void submission_result_conceal(const Problem *problem, SubmissionResult *result, Reveal reveal);

/* Whether some test of it is hidden, so that its greatest time and memory are not known. */
bool submission_result_is_concealed(const SubmissionResult *result);

/* What a result file holds of the problem, with its secret tests numbered, since a name such as
 * "secret/0617" gives a test away. So are the groups whose names contestants have no need of. For
 * REVEAL_ALL it is the problem itself. Either way the caller gets a reference. */
Problem *problem_conceal(const Problem *problem, Reveal reveal);

/* Gives each item in the "changed" of `changes` its test's name in `concealed`. */
void changes_conceal(json_t *changes, const Problem *problem, const Problem *concealed);

/* A copy in which the problem and every submission are concealed. */
Results *results_conceal(const Results *results, Reveal reveal, GError **error);

#endif
