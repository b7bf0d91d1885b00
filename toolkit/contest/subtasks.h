/* The IOI's score of one contestant on one problem: the sum of each subtask's best.
 *
 * A subtask is a group whose score its parent adds up, at any depth, so a package's secret/group1
 * is one. A group that combines its members in another way, such as by their minimum, can only be
 * taken whole. For an output-only problem, the best output on each test counts. */
#ifndef TOOLKIT_CONTEST_SUBTASKS_H
#define TOOLKIT_CONTEST_SUBTASKS_H

#include "toolkit/judge/results/result.h"

typedef struct BestSubtasks BestSubtasks;

BestSubtasks *best_subtasks_new(const Problem *problem);
void best_subtasks_free(BestSubtasks *best);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BestSubtasks, best_subtasks_free)

/* Takes one more submission into account, and gives the score so far. */
double best_subtasks_add(BestSubtasks *best, const SubmissionResult *result);

/* The best that one group has reached. */
double best_subtasks_score(const BestSubtasks *best, guint group);

/* Whether it is one of the smallest groups that are added up. */
bool is_subtask(const Problem *problem, guint group);

#endif
