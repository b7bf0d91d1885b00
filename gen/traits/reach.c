/* Where the box can get to at all, and what keeps it from the target. */
#include "gen/maze/random.h"
#include "gen/traits/meter.h"

typedef struct {
    int64_t states;
    Cell furthest; /* where a target would need the most pushes; 0 if the box can get to none */
    int64_t pushes;
    /* The pushes to the target, and to the last part of the floor round it that the player can be
     * left in. Both are 0 if the box cannot get there. */
    int64_t first_arrival, last_arrival;
    uint64_t hash; /* for meter_hash_states */
} Reach;

static uint64_t hash_turns(TraitMeter *meter, State state, int64_t pushes) {
    Random hash = random_fork(random_seeded((uint64_t)state), (uint64_t)pushes);
    for (SideSet left = meter_pushes_from(meter, state); left; left &= left - 1) {
        const Turn turn = {state, side_set_first(left)};
        const int32_t walk =
            pushes == 0 ? meter_approach(meter, turn.next_push) : meter_turn_length(meter, turn);
        hash = random_fork(hash, (uint64_t)walk * DIRECTION_COUNT + turn.next_push);
    }
    return hash.state;
}

/* Breadth first, over the sides of the box that the player can walk between. */
static inline Reach explore(TraitMeter *meter, bool hashes) {
    const Maze *maze = meter->maze;
    const Direction first_side = meter_first_side(meter);
    Reach reach = {0};
    if (first_side == DIRECTION_COUNT) return reach;
    if (!meter->known.graph) blocks_label(&meter->graph.blocks, maze);

    uint8_t *const sides_seen = buffer_zeroed(&meter->marks, maze_cell_count(maze), 1);
    State *const queue = buffer_reserve(&meter->queue, meter_state_count(meter), sizeof *queue);
    size_t head = 0, tail = 0;
    queue[tail++] = state_of(maze->box, direction_opposite(first_side));
    for (int64_t pushes = 0; head < tail; pushes++) {
        for (const size_t end = tail; head < end; head++) {
            const Cell box = state_box(queue[head]);
            const Direction side = direction_opposite(state_facing(queue[head]));
            if (hashes) reach.hash += hash_turns(meter, queue[head], pushes);
            if (sides_seen[box] >> side & 1) continue;
            if (pushes > 0 && !sides_seen[box] && box != maze->player) {
                reach.furthest = box;
                reach.pushes = pushes;
            }
            if (box == maze->target) {
                if (!sides_seen[box]) reach.first_arrival = pushes;
                reach.last_arrival = pushes;
            }
            const SideSet sides = blocks_sides_reached(&meter->graph.blocks, maze, box, side);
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

void measure_states_and_doorway(TraitMeter *meter) {
    const Reach reach = explore(meter, false);
    meter_record(meter, TRAIT_STATES, reach.states);
    if (reach.first_arrival)
        meter_record(meter, TRAIT_DOORWAY, reach.last_arrival - reach.first_arrival);
}

uint64_t meter_hash_states(TraitMeter *meter) { return explore(meter, true).hash; }

void meter_load_with_furthest_target(TraitMeter *meter, Maze *maze) {
    meter_load(meter, maze);
    const Reach reach = explore(meter, false);
    if (reach.furthest) maze->target = reach.furthest;
    meter_record(meter, TRAIT_STATES, reach.states);
    meter_record(meter, TRAIT_SOLVABLE, reach.furthest != 0);
    meter_record(meter, TRAIT_PUSHES, reach.furthest ? reach.pushes : TRAIT_UNDEFINED);
}

static bool jumping_player_succeeds(TraitMeter *meter) {
    const Maze *maze = meter->maze;
    uint8_t *const seen = buffer_zeroed(&meter->marks, maze_cell_count(maze), 1);
    Cell *const queue = buffer_reserve(&meter->queue, maze_cell_count(maze), sizeof *queue);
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

void measure_obstacle(TraitMeter *meter) {
    const TraitId verdict = meter_measure(meter, TRAIT_SOLVABLE)         ? TRAIT_SOLVABLE
                            : !jumping_player_succeeds(meter)            ? TRAIT_BOX_STUCK
                            : meter_first_side(meter) == DIRECTION_COUNT ? TRAIT_CUT_OFF
                                                                         : TRAIT_NO_ROOM;
    for (TraitId trait = TRAIT_BOX_STUCK; trait <= TRAIT_NO_ROOM; trait++)
        meter_record(meter, trait, trait == verdict);
}
