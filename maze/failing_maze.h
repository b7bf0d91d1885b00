/* Finds the maze on which a program crashes, hangs or runs out of room, by running it again on the
 * first k mazes of the test. It doubles k until the program fails as it did, and then halves the
 * gap. After a timeout it takes smaller steps, so that few of the runs are the slow, failing kind,
 * and it gives up once they have cost three times what the timeout did.
 *
 * Maze k is named only if both sides were seen: the program ends properly on the first k - 1 mazes
 * (for k = 1, on a trivial maze) and fails on the first k. So a program that fails on any input, or
 * only now and then, gets no maze. Nor does one that is merely slow on every maze. */
#ifndef MAZE_FAILING_MAZE_H
#define MAZE_FAILING_MAZE_H

#include "solver/variant.h"
#include "toolkit/judge/checkers/checker.h"

int64_t count_mazes(const Variant *variant, GBytes *input);

/* Its number, from 1, among the test's `count`. 0 if there is none, or if there can be no rerun. */
int64_t find_failing_maze(const Variant *variant, const Failure *failure, int64_t count);

#endif
