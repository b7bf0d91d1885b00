/* Finds the fewest pushes, and every route that has so few. A zeroed PushGraph is ready for use. */
#ifndef SOLVER_PUSHES_H
#define SOLVER_PUSHES_H

#include "solver/blocks.h"
#include "solver/solve.h"

/* The box's cell, and in the low two bits the way the player faces from right behind the box. */
typedef int32_t State;

static inline State state_of(Cell box, Direction facing) {
    return box * DIRECTION_COUNT + (int)facing;
}
static inline Cell state_box(State state) { return state >> 2; }
static inline Direction state_facing(State state) { return (Direction)(state & 3); }
static inline State state_after_push(const Maze *maze, State state, Direction push) {
    return state_of(state_box(state) + maze_step(maze, push), push);
}

typedef struct {
    Blocks blocks;
    State start;
    uint8_t *flags; /* of each state */
    State *states;
    size_t state_count, flags_capacity, states_capacity;
} PushGraph;

/* The fewest pushes, or PUSHES_IMPOSSIBLE, for a player who can reach `side` of the box. */
int64_t push_graph_search(PushGraph *graph, const Maze *maze, Direction side);

/* After a search that succeeded: leaves in `states` those on push-optimal routes, each before
 * all that lead to it. The goals come first, and `start` last. */
void push_graph_keep_optimal(PushGraph *graph, const Maze *maze);

/* The ways the player can have faced, one push earlier, on a push-optimal route to `state`. */
static inline SideSet push_graph_origins(const PushGraph *graph, State state) {
    return graph->flags[state] & ALL_SIDES;
}

/* The lowest direction in a set that is not empty. The constant is a table of 16 answers of two
 * bits each, one for each set; from set 0 up, they are 0 0 1 0, 2 0 1 0, 3 0 1 0, 2 0 1 0. */
static inline Direction side_set_first(SideSet sides) {
    return (Direction)(0x12131210U >> (sides * 2) & 3);
}

void push_graph_free(PushGraph *graph);

#endif
