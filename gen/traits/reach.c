/* Where the box can get to at all, and what keeps it from the target. */
#include "gen/traits/gauge.h"

typedef struct {
    int64_t states;
    Cell furthest; /* where a target would need the most pushes; 0 if the box can get to none */
    int64_t pushes;
} Reach;

/* Breadth first, over the sides of the box that the player can walk between. */
static Reach explore(Gauge *gauge) {
    const Maze *maze = gauge->maze;
    const Direction first_side = gauge_first_side(gauge);
    Reach reach = {0, 0, 0};
    if (first_side == DIRECTION_COUNT) return reach;
    if (!gauge->known.graph) blocks_label(&gauge->graph.blocks, maze);

    uint8_t *const sides_seen = buffer_zeroed(&gauge->marks, maze_cell_count(maze), 1);
    State *const queue = buffer_reserve(&gauge->queue, gauge_state_count(gauge), sizeof *queue);
    size_t head = 0, tail = 0;
    queue[tail++] = state_of(maze->box, direction_opposite(first_side));
    for (int64_t pushes = 0; head < tail; pushes++) {
        for (const size_t end = tail; head < end; head++) {
            const Cell box = state_box(queue[head]);
            const Direction side = direction_opposite(state_facing(queue[head]));
            if (sides_seen[box] >> side & 1) continue;
            if (pushes > 0 && !sides_seen[box] && box != maze->player)
                reach = (Reach){reach.states, box, pushes};
            const SideSet sides = blocks_sides_reached(&gauge->graph.blocks, maze, box, side);
            sides_seen[box] |= (uint8_t)sides;
            for (SideSet left = sides; left; left &= left - 1, reach.states++) {
                const Direction push = direction_opposite(side_set_first(left));
                queue[tail] = state_after_push(maze, queue[head], push);
                tail += maze->is_floor[state_box(queue[tail])];
            }
        }
    }
    return reach;
}

void measure_states(Gauge *gauge) { gauge_record(gauge, TRAIT_STATES, explore(gauge).states); }

void gauge_load_with_furthest_target(Gauge *gauge, Maze *maze) {
    gauge_load(gauge, maze);
    const Reach reach = explore(gauge);
    if (reach.furthest) maze->target = reach.furthest;
    gauge_record(gauge, TRAIT_STATES, reach.states);
    gauge_record(gauge, TRAIT_SOLVABLE, reach.furthest != 0);
    gauge_record(gauge, TRAIT_PUSHES, reach.furthest ? reach.pushes : TRAIT_UNDEFINED);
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
