/* Compares two ways of scoring the same tests, without running any program.
 *
 * A program is stood for by the set of tests that it fails, and each such set is scored both ways.
 * Tests are known by their sums, so one that a package repeats fails everywhere. Failing one test
 * shows which points depend on it. Passing only one group, with what it needs, shows that its
 * points depend on nothing else. */
#ifndef TOOLKIT_VERIFY_PACKAGE_SCORES_H
#define TOOLKIT_VERIFY_PACKAGE_SCORES_H

#include "toolkit/judge/prepared.h"
#include "toolkit/judge/results/result.h"

/* It owns none of these. */
typedef struct {
    const Problem *problem;
    Executable *scorer; /* may be NULL */
    const GArray *sums; /* of Digest, for each test */
} Scorable;

typedef struct {
    guint tried, differing;
    char *example; /* the first difference, as a sentence; NULL if there is none */
} ScoreDifferences;

/* Where `ours` has no points, it compares only whether a program is accepted. `judge` is whose the
 * other scoring is. `drawn` more sets of failed tests are drawn, from a fixed seed. */
ScoreDifferences scores_compare(const Scorable *ours, const Scorable *theirs, const char *judge,
                                guint drawn);

/* The score if `by_score`, and otherwise PASS_SCORE or 0. NAN for a JE. */
double result_worth(const Problem *problem, const SubmissionResult *result, bool by_score);

/* Judges show a score to two decimals or more, and round it there. NAN equals nothing. */
bool scores_are_equal(double one, double other);

#endif
