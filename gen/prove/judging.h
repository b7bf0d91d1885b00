/* Joins a Problem to the batch judge, which knows only plain structs. The programs that come with
 * a problem are in gen/prove/catalogue.h. */
#ifndef GEN_PROVE_JUDGING_H
#define GEN_PROVE_JUDGING_H

#include "checker/batch/judge.h"
#include "gen/spec/problem.h"
#include "gen/test_set.h"

JudgeLimits problem_judge_limits(const Problem *problem);

/* Tests are named by their full names. If each lies in a folder named for one of the problem's
 * groups and no group is empty, they get its groups and points. Otherwise they are one group, pass
 * or fail, in the set's order. */
Batch *problem_batch(const Problem *problem, const TestSet *tests);

#endif
