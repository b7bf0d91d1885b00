/* Batches and results spelled in a few characters, for tests of scoring. */
#ifndef TESTS_SUPPORT_PROBLEMS_H
#define TESTS_SUPPORT_PROBLEMS_H

#include "toolkit/judge/results/results.h"

/* Four groups of two tests, with a limit of 1000 ms. "b" needs "a", "c" needs "b", and "d" needs
 * none. If it is scored, they have 10, 20, 30 and 40 points. Tests are named "a1", "a2" and so on.
 */
Problem *example_problem(bool is_scored);

/* A scored result. `verdicts` has a letter for each test: the first of its verdict, or '-' for one
 * that was skipped. Spaces are ignored. A failure's message is "fault in " and its test's name. */
SubmissionResult *example_result(const Problem *problem, const char *verdicts);

#endif
