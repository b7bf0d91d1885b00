#include "gen/traits/meter.h"

#include <stdlib.h>
#include <string.h>

#include "checker/requirements.h"
#include "solver/memory.h"

void *buffer_reserve(Buffer *buffer, size_t count, size_t item_size) {
    MEMORY_RESERVE(char, buffer->bytes, buffer->capacity, count *item_size);
    return buffer->bytes;
}

void *buffer_zeroed(Buffer *buffer, size_t count, size_t item_size) {
    return memset(buffer_reserve(buffer, count, item_size), 0, count * item_size);
}

TraitMeter *meter_new(void) {
    TraitMeter *meter = g_new0(TraitMeter, 1);
    meter->solver = solver_new();
    return meter;
}

void meter_free(TraitMeter *meter) {
    if (!meter) return;
    solver_free(meter->solver);
    push_graph_free(&meter->graph);
    walker_free(&meter->walker);
    free(meter->detours.bytes);
    free(meter->table.bytes);
    free(meter->marks.bytes);
    free(meter->queue.bytes);
    g_free(meter);
}

void meter_load(TraitMeter *meter, const Maze *maze) {
    meter->maze = maze;
    memset(&meter->known, 0, sizeof meter->known);
}

Direction meter_first_side(TraitMeter *meter) {
    walker_begin(&meter->walker, meter->maze, meter->maze->box, meter->maze->player);
    return walker_reach_box(&meter->walker, meter->maze);
}

static void record_pushes(TraitMeter *meter, int64_t pushes) {
    meter_record(meter, TRAIT_SOLVABLE, pushes != PUSHES_IMPOSSIBLE);
    meter_record(meter, TRAIT_PUSHES, pushes == PUSHES_IMPOSSIBLE ? TRAIT_UNDEFINED : pushes);
}

const PushGraph *meter_graph(TraitMeter *meter) {
    if (!meter->known.graph) {
        const Direction side = meter_first_side(meter);
        record_pushes(meter, side == DIRECTION_COUNT
                                 ? PUSHES_IMPOSSIBLE
                                 : push_graph_search(&meter->graph, meter->maze, side));
        if (meter->values[TRAIT_SOLVABLE]) push_graph_keep_optimal(&meter->graph, meter->maze);
        meter->known.graph = true;
    }
    return meter->values[TRAIT_SOLVABLE] ? &meter->graph : NULL;
}

int32_t meter_approach(TraitMeter *meter, Direction push) {
    const Maze *maze = meter->maze;
    const Walk walk = {maze->box, maze->player, maze->box - maze_step(maze, push)};
    return walker_measure(&meter->walker, maze, walk);
}

/* A detour is as long one way as the other, so one search settles two turns. */
int32_t meter_turn_length(TraitMeter *meter, Turn turn) {
    typedef uint16_t Detours[DIRECTION_COUNT][DIRECTION_COUNT];
    G_STATIC_ASSERT(TRAIT_QUADRATIC_MAX_CELLS <= UINT16_MAX);
    const Maze *maze = meter->maze;
    const int32_t bound = turn_lower_bound(maze, turn);
    if (bound < TURN_DETOUR_MIN) return bound;
    if (!meter->known.detours)
        buffer_zeroed(&meter->detours, maze_cell_count(maze), sizeof(Detours));
    meter->known.detours = true;

    const Cell box = state_box(turn.state);
    const Direction facing = state_facing(turn.state), push = turn.next_push;
    Detours *const detours = meter->detours.bytes;
    uint16_t *const length = &detours[box][MIN(facing, push)][MAX(facing, push)];
    if (!*length) {
        const Walk walk = {box, box - maze_step(maze, facing), box - maze_step(maze, push)};
        *length = (uint16_t)walker_measure(&meter->walker, maze, walk);
    }
    return *length;
}

static void measure_pushes(TraitMeter *meter) {
    record_pushes(meter, solver_pushes(meter->solver, meter->maze));
}

static void measure_cost(TraitMeter *meter) {
    Cost cost;
    const SolveResult result = solver_cost(meter->solver, meter->maze, &cost);
    record_pushes(meter, cost.pushes);
    if (result == SOLVE_IMPOSSIBLE) return;
    const bool is_exact = result == SOLVE_FOUND;
    meter_record(meter, TRAIT_WALKS, is_exact ? cost.walks : TRAIT_SATURATED);
    meter_record(meter, TRAIT_MOVES, is_exact ? cost.pushes + cost.walks : TRAIT_SATURATED);
}

static void measure_walls(TraitMeter *meter) {
    meter_record(meter, TRAIT_WALLS, count_walls(meter->maze, 0));
    meter_record(meter, TRAIT_INNER_WALLS, count_walls(meter->maze, 1));
}

static void (*const measures[TRAIT_COUNT])(TraitMeter *meter) = {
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
    [TRAIT_DOORWAY] = measure_states_and_doorway,
    [TRAIT_STATES] = measure_states_and_doorway,
    [TRAIT_WALLS] = measure_walls,
    [TRAIT_INNER_WALLS] = measure_walls,
    [TRAIT_BOX_STUCK] = measure_obstacle,
    [TRAIT_CUT_OFF] = measure_obstacle,
    [TRAIT_NO_ROOM] = measure_obstacle,
};

int64_t meter_measure(TraitMeter *meter, TraitId trait) {
    if (!meter->known.values[trait]) {
        g_assert(trait_fits(trait, meter->maze->rows, meter->maze->columns, NULL));
        meter_record(meter, trait, TRAIT_UNDEFINED);
        measures[trait](meter);
    }
    return meter->values[trait];
}
