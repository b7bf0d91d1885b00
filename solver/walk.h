/* Shortest walks that leave the box alone. A zeroed Walker is ready for use. */
#ifndef SOLVER_WALK_H
#define SOLVER_WALK_H

#include "solver/maze.h"
#include "solver/text.h"

enum { WALK_NONE = -1, WALK_UNLIMITED = INT32_MAX };

typedef struct {
    Cell box, from, to;
} Walk;

/* A breadth-first search that goes only as far as it is asked to, and can be asked again. */
typedef struct {
    uint8_t *marks; /* not 0 for the cells in the queue alone */
    Cell *queue;    /* the box, the start, then the cells reached, nearest first */
    size_t capacity, expanded, reached;
    int32_t radius;
    Cell held; /* reached, but not gone on from; 0 for none */
} Walker;

void walker_begin(Walker *walker, const Maze *maze, Cell box, Cell from);

/* The fewest steps to `to`, or WALK_NONE if it is not reached within `limit` steps. */
int32_t walker_reach(Walker *walker, const Maze *maze, Cell to, int32_t limit);

/* A side of the box that can be reached, or DIRECTION_COUNT. */
Direction walker_reach_box(Walker *walker, const Maze *maze);

/* Appends the smallest shortest walk, in the order n, s, w, e, to a cell that has been reached. */
void walker_trace(const Walker *walker, const Maze *maze, Cell to, int32_t length, Text *route);

/* Finds the walk to `to` by reusing `earlier`, a search from a turn further back on the box's
 * track, if every way leads through that search's start. That costs about the walk's length,
 * however widely `earlier` had to search. `walker` must have just begun, and `to` be within its
 * reach. Returns the length, and appends the walk unless `route` is NULL; `earlier` then serves for
 * more joins only. After WALK_NONE, both must begin anew. */
int32_t walker_join(Walker *walker, Walker *earlier, const Maze *maze, Cell to, Text *route);

/* A whole search: the fewest steps, or WALK_NONE if there is no way. */
int32_t walker_measure(Walker *walker, const Maze *maze, Walk walk);

void walker_free(Walker *walker);

#endif
