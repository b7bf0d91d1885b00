/* Makes a failing input small: first the fewest mazes, then the least grid for each. It knows
 * nothing of programs, and only asks whether an input still fails. */
#ifndef MAZE_STRESS_SHRINK_H
#define MAZE_STRESS_SHRINK_H

#include "maze/stress/feed.h"
#include "toolkit/verify/stress/stress.h"

typedef ShrinkResult (*ShrinkTest)(gpointer context, const MazeList *mazes);

/* `mazes` fails, before and after. `suspect` is the maze that seems at fault, from 1, or 0. True if
 * it got to the end, where none of these fails any more: leaving out a maze, a row, a column or a
 * wall, or moving a piece one step closer to the others. */
bool shrink(MazeList *mazes, guint suspect, ShrinkTest test_input, gpointer context);

/* Shrinking stops where no single step keeps the failure, and where that is depends on where it
 * began. This goes on from there, by trying other mazes that are smaller. Its work is bounded by a
 * count of files and its random numbers are fixed, so that the seed of the search hardly matters.
 *
 * `maze` fails on its own and is shrunk, before and after. False if the test gave up. */
bool find_smaller(Maze *maze, const MazeBounds *bounds, ShrinkTest test_input, gpointer context);

#endif
