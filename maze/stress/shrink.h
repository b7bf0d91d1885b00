/* Makes a failing input small: first the fewest mazes, then the least grid for each. It knows
 * nothing of programs, and only asks whether an input still fails. */
#ifndef MAZE_STRESS_SHRINK_H
#define MAZE_STRESS_SHRINK_H

#include "gen/maze/maze_list.h"

typedef enum { INPUT_PASSES, INPUT_FAILS, SHRINK_GIVE_UP } ShrinkResult;

typedef ShrinkResult (*ShrinkTest)(gpointer context, const MazeList *mazes);

/* `mazes` fails, before and after. `suspect` is the maze that seems at fault, from 1, or 0. True if
 * it got to the end, where none of these fails any more: leaving out a maze, a row, a column or a
 * wall, or moving a piece one step closer to the others. */
bool shrink(MazeList *mazes, guint suspect, ShrinkTest test_input, gpointer context);

#endif
