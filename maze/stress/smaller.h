/* Shrinking stops where no single step keeps the failure, and where that is depends on where it
 * began. This goes on from there, by trying other mazes that are smaller. Its work is bounded by a
 * count of files and its random numbers are fixed, so that the seed of the search hardly matters.
 */
#ifndef MAZE_STRESS_SMALLER_H
#define MAZE_STRESS_SMALLER_H

#include "maze/stress/bounds.h"
#include "maze/stress/shrink.h"

/* `maze` fails on its own and is shrunk, before and after. False if the test gave up. */
bool find_smaller(Maze *maze, const MazeBounds *bounds, ShrinkTest test_input, gpointer context);

#endif
