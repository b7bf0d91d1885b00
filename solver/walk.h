/* Shortest walks that leave the box alone. A zeroed Walker is ready for use. */
#ifndef SOLVER_WALK_H
#define SOLVER_WALK_H

#include "solver/maze.h"
#include "solver/text.h"

enum { WALK_NONE = -1 };

typedef struct {
    Cell box, from, to;
} Walk;

typedef struct {
    uint8_t *marks; /* all 0 between searches */
    Cell *queue;
    size_t capacity;
} Walker;

/* The fewest steps, or WALK_NONE if there is no way. */
int32_t walker_measure(Walker *walker, const Maze *maze, Walk walk);

/* Appends the smallest shortest walk in the order n, s, w, e. There must be one. */
void walker_append(Walker *walker, const Maze *maze, Walk walk, Text *route);

void walker_free(Walker *walker);

#endif
