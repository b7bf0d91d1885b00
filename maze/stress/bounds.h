/* What stress may give a program: the problem's limits, or one group's limits and requirements. */
#ifndef MAZE_STRESS_BOUNDS_H
#define MAZE_STRESS_BOUNDS_H

#include "checker/requirements.h"
#include "checker/validate.h"

/* A file ends at about this many cells, 15 classic mazes, so that a right program has time. */
enum { STRESS_FILE_CELLS = 6000 };

typedef struct {
    MazeLimits limits;
    Requirements require;
} MazeBounds;

static inline bool bounds_allow(const MazeBounds *bounds, Solver *solver, const Maze *maze) {
    InputFault fault;
    return maze->rows <= bounds->limits.rows && maze->columns <= bounds->limits.columns &&
           requirements_check(&bounds->require, solver, maze, (InputPlace){0}, &fault);
}

#endif
