#include "gen/traits/gauge.h"

#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

void *buffer_reserve(Buffer *buffer, size_t count, size_t item_size) {
    MEMORY_RESERVE(char, buffer->bytes, buffer->capacity, count *item_size);
    return buffer->bytes;
}

void *buffer_zeroed(Buffer *buffer, size_t count, size_t item_size) {
    return memset(buffer_reserve(buffer, count, item_size), 0, count * item_size);
}

Gauge *gauge_new(void) {
    Gauge *gauge = g_new0(Gauge, 1);
    gauge->solver = solver_new();
    return gauge;
}

void gauge_free(Gauge *gauge) {
    if (!gauge) return;
    solver_free(gauge->solver);
    push_graph_free(&gauge->graph);
    walker_free(&gauge->walker);
    free(gauge->detours.bytes);
    free(gauge->table.bytes);
    free(gauge->marks.bytes);
    free(gauge->queue.bytes);
    g_free(gauge);
}

void gauge_load(Gauge *gauge, const Maze *maze) {
    gauge->maze = maze;
    memset(&gauge->known, 0, sizeof gauge->known);
}

Direction gauge_first_side(Gauge *gauge) {
    walker_begin(&gauge->walker, gauge->maze, gauge->maze->box, gauge->maze->player);
    return walker_reach_box(&gauge->walker, gauge->maze);
}

static void record_pushes(Gauge *gauge, int64_t pushes) {
    gauge_record(gauge, TRAIT_SOLVABLE, pushes != PUSHES_IMPOSSIBLE);
    gauge_record(gauge, TRAIT_PUSHES, pushes == PUSHES_IMPOSSIBLE ? TRAIT_UNDEFINED : pushes);
}

const PushGraph *gauge_graph(Gauge *gauge) {
    if (!gauge->known.graph) {
        const Direction side = gauge_first_side(gauge);
        record_pushes(gauge, side == DIRECTION_COUNT
                                 ? PUSHES_IMPOSSIBLE
                                 : push_graph_search(&gauge->graph, gauge->maze, side));
        if (gauge->values[TRAIT_SOLVABLE]) push_graph_keep_optimal(&gauge->graph, gauge->maze);
        gauge->known.graph = true;
    }
    return gauge->values[TRAIT_SOLVABLE] ? &gauge->graph : NULL;
}

int32_t gauge_approach(Gauge *gauge, Direction push) {
    const Maze *maze = gauge->maze;
    const Walk walk = {maze->box, maze->player, maze->box - maze_step(maze, push)};
    return walker_measure(&gauge->walker, maze, walk);
}

/* A detour is as long one way as the other, so one search settles two turns. */
int32_t gauge_turn_length(Gauge *gauge, Turn turn) {
    typedef uint16_t Detours[DIRECTION_COUNT][DIRECTION_COUNT];
    G_STATIC_ASSERT(TRAIT_QUADRATIC_MAX_CELLS <= UINT16_MAX);
    const Maze *maze = gauge->maze;
    const int32_t bound = turn_lower_bound(maze, turn);
    if (bound < TURN_DETOUR_MIN) return bound;
    if (!gauge->known.detours)
        buffer_zeroed(&gauge->detours, maze_cell_count(maze), sizeof(Detours));
    gauge->known.detours = true;

    const Cell box = state_box(turn.state);
    const Direction facing = state_facing(turn.state), push = turn.next_push;
    Detours *const detours = gauge->detours.bytes;
    uint16_t *const length = &detours[box][MIN(facing, push)][MAX(facing, push)];
    if (!*length) {
        const Walk walk = {box, box - maze_step(maze, facing), box - maze_step(maze, push)};
        *length = (uint16_t)walker_measure(&gauge->walker, maze, walk);
    }
    return *length;
}

static void measure_pushes(Gauge *gauge) {
    record_pushes(gauge, solver_pushes(gauge->solver, gauge->maze));
}

static void measure_cost(Gauge *gauge) {
    Cost cost;
    const SolveResult result = solver_cost(gauge->solver, gauge->maze, &cost);
    record_pushes(gauge, cost.pushes);
    if (result == SOLVE_IMPOSSIBLE) return;
    const bool is_exact = result == SOLVE_FOUND;
    gauge_record(gauge, TRAIT_WALKS, is_exact ? cost.walks : TRAIT_SATURATED);
    gauge_record(gauge, TRAIT_MOVES, is_exact ? cost.pushes + cost.walks : TRAIT_SATURATED);
}

static void (*const measures[TRAIT_COUNT])(Gauge *gauge) = {
    [TRAIT_SOLVABLE] = measure_pushes,
    [TRAIT_PUSHES] = measure_pushes,
    [TRAIT_WALKS] = measure_cost,
    [TRAIT_MOVES] = measure_cost,
    [TRAIT_LONGEST_WALK] = measure_longest_walk_and_ties,
    [TRAIT_TURNS] = measure_turns,
    [TRAIT_STANDS] = measure_stands,
    [TRAIT_AWAY] = measure_away,
    [TRAIT_REVISIT_LOSS] = measure_revisit_loss,
    [TRAIT_TRADE_OFF] = measure_trade_off,
    [TRAIT_TIES] = measure_longest_walk_and_ties,
    [TRAIT_STATES] = measure_states,
    [TRAIT_BOX_STUCK] = measure_obstacle,
    [TRAIT_CUT_OFF] = measure_obstacle,
    [TRAIT_NO_ROOM] = measure_obstacle,
};

int64_t gauge_measure(Gauge *gauge, TraitId trait) {
    if (!gauge->known.values[trait]) {
        g_assert(trait_fits(trait, gauge->maze->rows, gauge->maze->columns, NULL));
        gauge_record(gauge, trait, TRAIT_UNDEFINED);
        measures[trait](gauge);
    }
    return gauge->values[trait];
}
