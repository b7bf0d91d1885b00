/* Mazes that are as hard on the solver as we know how to make them. */
#ifndef TESTS_SUPPORT_WORST_CASES_H
#define TESTS_SUPPORT_WORST_CASES_H

#include "solver/maze.h"

/* How the player gets round the box in gen/shapes/staircase.c. */
typedef enum {
    STAIRCASE_IN_WALLS,    /* by a corridor that winds through half the grid: a huge route */
    STAIRCASE_IN_THE_OPEN, /* over open floor, which each search floods */
    STAIRCASE_AS_DECOY     /* as that, but the box can go round the outside in as few pushes */
} Staircase;

/* `side` is 16 or more. */
void draw_staircase(Maze *maze, int side, Staircase kind);

#endif
