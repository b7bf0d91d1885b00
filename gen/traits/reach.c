/* Where the box can get to at all, and what keeps it from the target. */
#include "gen/traits/gauge.h"

void measure_states(Gauge *gauge) {
    const Maze *maze = gauge->maze;
    const Direction first_side = gauge_first_side(gauge);
    gauge_record(gauge, TRAIT_STATES, 0);
    if (first_side == DIRECTION_COUNT) return;
    if (!gauge->known.graph) blocks_label(&gauge->graph.blocks, maze);

    uint8_t *const sides_seen = buffer_zeroed(&gauge->marks, maze_cell_count(maze), 1);
    State *const queue = buffer_reserve(&gauge->queue, gauge_state_count(gauge), sizeof *queue);
    size_t tail = 0;
    int64_t states = 0;
    queue[tail++] = state_of(maze->box, direction_opposite(first_side));
    for (size_t head = 0; head < tail; head++) {
        const Cell box = state_box(queue[head]);
        const Direction side = direction_opposite(state_facing(queue[head]));
        if (sides_seen[box] >> side & 1) continue;
        const SideSet sides = blocks_sides_reached(&gauge->graph.blocks, maze, box, side);
        sides_seen[box] |= (uint8_t)sides;
        for (SideSet left = sides; left; left &= left - 1, states++) {
            const Direction push = direction_opposite(side_set_first(left));
            if (maze->is_floor[box + maze_step(maze, push)])
                queue[tail++] = state_after_push(maze, queue[head], push);
        }
    }
    gauge_record(gauge, TRAIT_STATES, states);
}

static bool jumping_player_succeeds(Gauge *gauge) {
    const Maze *maze = gauge->maze;
    uint8_t *const seen = buffer_zeroed(&gauge->marks, maze_cell_count(maze), 1);
    Cell *const queue = buffer_reserve(&gauge->queue, maze_cell_count(maze), sizeof *queue);
    size_t tail = 0;
    seen[queue[tail++] = maze->box] = true;
    for (size_t head = 0; head < tail && !seen[maze->target]; head++) {
        FOR_EACH_DIRECTION (push) {
            const Cell ahead = queue[head] + maze_step(maze, push);
            const Cell behind = queue[head] - maze_step(maze, push);
            if (maze->is_floor[ahead] && maze->is_floor[behind] && !seen[ahead])
                seen[queue[tail++] = ahead] = true;
        }
    }
    return seen[maze->target];
}

void measure_obstacle(Gauge *gauge) {
    const TraitId verdict = gauge_measure(gauge, TRAIT_SOLVABLE)         ? TRAIT_SOLVABLE
                            : !jumping_player_succeeds(gauge)            ? TRAIT_BOX_STUCK
                            : gauge_first_side(gauge) == DIRECTION_COUNT ? TRAIT_CUT_OFF
                                                                         : TRAIT_NO_ROOM;
    for (TraitId trait = TRAIT_BOX_STUCK; trait <= TRAIT_NO_ROOM; trait++)
        gauge_record(gauge, trait, trait == verdict);
}
