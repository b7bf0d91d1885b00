/* Finds the fewest pushes by a search over the states (box, side), in linear time.
 *
 * Every push takes the box one cell nearer to the target or one cell further from it, counting
 * rows plus columns. So a route that pushes away k times has exactly (the first distance) + 2k
 * pushes, and it is enough to find the least k. Layer k holds the states that need k pushes
 * away. It is filled by pushing towards the target from the states that it already has. Only if
 * that does not reach the target does one push away from each of them seed layer k + 1. This is
 * A* with the distance as its estimate, but it needs no heap, and it leaves most of an open maze
 * alone.
 *
 * The number of pushes to a state follows from its layer and its cell. So every way into a state
 * that is found while its layer is being seeded or filled is a shortest one, and every later way
 * is longer. Recording just the former gives all the routes with the fewest pushes. */
#include "solver/pushes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

/* Above the four bits of push_graph_origins. */
enum { FLAG_IS_START = 0x10, FLAG_IN_EARLIER_LAYER = 0x20, FLAG_IS_OPTIMAL = 0x40 };

typedef enum { PUSH_NEARER, PUSH_FURTHER } PushKind;

static inline SideSet directions_to_target(const Maze *maze, Cell box, int target_row,
                                           int target_column) {
    const int row = maze_row(maze, box), column = maze_column(maze, box);
    return (SideSet)((target_row < row) << NORTH | (target_row > row) << SOUTH |
                     (target_column < column) << WEST | (target_column > column) << EAST);
}

static inline SideSet possible_pushes(const PushGraph *graph, const Maze *maze, State state) {
    const Cell box = state_box(state);
    const uint8_t *const at = maze->is_floor + box;
    const int stride = maze_stride(maze);
    const SideSet stands =
        blocks_sides_reached(&graph->blocks, maze, box, direction_opposite(state_facing(state)));
    /* A push goes away from the side that it is made from, so each pair of bits is swapped. */
    const SideSet opposites =
        (stands & (1U << NORTH | 1U << WEST)) << 1 | (stands & (1U << SOUTH | 1U << EAST)) >> 1;
    return opposites &
           (SideSet)(at[-stride] << NORTH | at[stride] << SOUTH | at[-1] << WEST | at[1] << EAST);
}

/* Pushes from the listed states and lists the new ones. PUSH_NEARER goes on from those too. */
static void push_from_layer(PushGraph *graph, const Maze *maze, PushKind kind) {
    const int target_row = maze_row(maze, maze->target);
    const int target_column = maze_column(maze, maze->target);
    uint8_t *const flags = graph->flags;
    State *const states = graph->states;
    const size_t listed = graph->state_count;
    size_t count = listed;
    for (size_t i = 0; i < (kind == PUSH_NEARER ? count : listed); i++) {
        const State state = states[i];
        const SideSet nearer =
            directions_to_target(maze, state_box(state), target_row, target_column);
        const SideSet wanted = kind == PUSH_NEARER ? nearer : ~nearer;
        for (SideSet pushes = wanted & possible_pushes(graph, maze, state); pushes;
             pushes &= pushes - 1) {
            const State next = state_after_push(maze, state, side_set_first(pushes));
            const uint8_t before = flags[next];
            flags[next] |= (uint8_t)(!(before & FLAG_IN_EARLIER_LAYER) << state_facing(state));
            states[count] = next;
            count += before == 0;
        }
    }
    /* Each state is listed once, and those of the ring never, which leaves room for the spare
     * write. */
    assert(count < graph->states_capacity);
    graph->state_count = count;
}

static void seed_next_layer(PushGraph *graph, const Maze *maze) {
    const size_t old = graph->state_count;
    for (size_t i = 0; i < old; i++) graph->flags[graph->states[i]] |= FLAG_IN_EARLIER_LAYER;
    push_from_layer(graph, maze, PUSH_FURTHER);
    graph->state_count -= old;
    memmove(graph->states, graph->states + old, graph->state_count * sizeof(State));
}

static bool target_reached(const PushGraph *graph, const Maze *maze) {
    const uint8_t *const goals = graph->flags + state_of(maze->target, NORTH);
    return (goals[NORTH] | goals[SOUTH] | goals[WEST] | goals[EAST]) != 0;
}

int64_t push_graph_search(PushGraph *graph, const Maze *maze, Direction side) {
    const size_t all_states = maze_cell_count(maze) * DIRECTION_COUNT;
    MEMORY_RESERVE(uint8_t, graph->flags, graph->flags_capacity, all_states);
    MEMORY_RESERVE(State, graph->states, graph->states_capacity, all_states);
    memset(graph->flags, 0, all_states);
    blocks_label(&graph->blocks, maze);
    graph->start = state_of(maze->box, direction_opposite(side));
    graph->flags[graph->start] = FLAG_IS_START;
    graph->states[0] = graph->start;
    graph->state_count = 1;

    int64_t pushes = abs(maze_row(maze, maze->box) - maze_row(maze, maze->target)) +
                     abs(maze_column(maze, maze->box) - maze_column(maze, maze->target));
    for (; graph->state_count > 0; pushes += 2) {
        push_from_layer(graph, maze, PUSH_NEARER);
        if (target_reached(graph, maze)) return pushes;
        seed_next_layer(graph, maze);
    }
    return PUSHES_IMPOSSIBLE;
}

void push_graph_keep_optimal(PushGraph *graph, const Maze *maze) {
    uint8_t *const flags = graph->flags;
    State *const states = graph->states;
    size_t count = 0;
    FOR_EACH_DIRECTION (facing) {
        if (flags[state_of(maze->target, facing)]) states[count++] = state_of(maze->target, facing);
    }
    for (size_t i = 0; i < count; i++) {
        const Cell earlier_box = state_box(states[i]) - maze_step(maze, state_facing(states[i]));
        for (SideSet left = push_graph_origins(graph, states[i]); left; left &= left - 1) {
            const State earlier = state_of(earlier_box, side_set_first(left));
            states[count] = earlier;
            count += !(flags[earlier] & FLAG_IS_OPTIMAL);
            flags[earlier] |= FLAG_IS_OPTIMAL;
        }
    }
    assert(count > 1 && states[count - 1] == graph->start);
    graph->state_count = count;
}

void push_graph_free(PushGraph *graph) {
    blocks_free(&graph->blocks);
    free(graph->flags);
    free(graph->states);
    memset(graph, 0, sizeof *graph);
}
