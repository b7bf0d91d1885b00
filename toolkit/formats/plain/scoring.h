/* Points for tests that come with no settings: those of a plain folder, or of --tests. The user
 * says how they are scored, and the folders that they lie in are the subtasks. */
#ifndef TOOLKIT_FORMATS_PLAIN_SCORING_H
#define TOOLKIT_FORMATS_PLAIN_SCORING_H

#include "toolkit/problem/problem.h"

typedef struct {
    char *name; /* of a subfolder */
    double points;
} SubtaskPoints;

/* Regroups the tests, which are one group so far.
 *
 * `scoring` is "all" for 100 or 0, "tests" for equal shares among the secret tests, or "subtasks"
 * for all or nothing in each subfolder. NULL means "all", or "subtasks" if there are `subtasks`.
 * These are of SubtaskPoints, and name every subfolder; without them the shares are equal. */
bool plain_score(Problem *problem, const char *scoring, const GArray *subtasks, GError **error);

#endif
