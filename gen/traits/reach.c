/* Where the box can get to at all, and what keeps it from the target. Walking is free here, so all
 * that matters of the player is which sides of the box can be reached, and the floor's blocks tell
 * that at once. A breadth-first search over (box, side) therefore meets each state with its fewest
 * pushes. It goes on past the target, as a careless program would. */
#include "gen/maze/random.h"
#include "gen/traits/meter.h"

typedef struct {
    int64_t states;
    Cell furthest; /* where a target would need the most pushes; 0 if the box can get to none */
    int64_t pushes;
    /* The pushes to the target, and to the last part of the floor round it that the player can be
     * left in. Both are 0 if the box cannot get there. */
    int64_t first_arrival, last_arrival;
} Reach;

/* Breadth first, over the sides of the box that the player can walk between. */
static Reach explore(TraitMeter *meter) {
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
    const Reach reach = explore(meter);
    meter_record(meter, TRAIT_STATES, reach.states);
    if (reach.first_arrival)
        meter_record(meter, TRAIT_DOORWAY, reach.last_arrival - reach.first_arrival);
}

/* Lists the states that can be reached, in `meter->queue`, and gives their number. `pushes` gets
 * one more than the pushes to each. */
static size_t list_states(TraitMeter *meter, int32_t *pushes) {
    const Maze *maze = meter->maze;
    const Direction first_side = meter_first_side(meter);
    if (first_side == DIRECTION_COUNT) return 0;
    if (!meter->known.graph) blocks_label(&meter->graph.blocks, maze);
    State *const queue = buffer_reserve(&meter->queue, meter_state_count(meter), sizeof *queue);
    size_t count = 0;
    pushes[queue[count++] = state_of(maze->box, direction_opposite(first_side))] = 1;
    for (size_t i = 0; i < count; i++)
        for (SideSet left = meter_pushes_from(meter, queue[i]); left; left &= left - 1) {
            const State next = state_after_push(maze, queue[i], side_set_first(left));
            if (!pushes[next]) pushes[queue[count++] = next] = pushes[queue[i]] + 1;
        }
    return count;
}

/* Marks the listed states from which the box can still get to the target. */
static const uint8_t *mark_live_states(TraitMeter *meter, size_t count) {
    const State *const states = meter->queue.bytes;
    uint8_t *const is_live = buffer_zeroed(&meter->marks, meter_state_count(meter), 1);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = count; i-- > 0;) {
            const State state = states[i];
            if (is_live[state]) continue;
            is_live[state] = state_box(state) == meter->maze->target;
            for (SideSet left = meter_pushes_from(meter, state); left; left &= left - 1)
                is_live[state] |=
                    is_live[state_after_push(meter->maze, state, side_set_first(left))];
            has_grown = has_grown || is_live[state];
        }
    }
    return is_live;
}

uint64_t meter_hash_states(TraitMeter *meter, StateScope scope) {
    int32_t *const pushes = buffer_zeroed(&meter->table, meter_state_count(meter), sizeof *pushes);
    const size_t count = list_states(meter, pushes);
    const State *const states = meter->queue.bytes;
    const uint8_t *const is_live = scope == STATES_LIVE ? mark_live_states(meter, count) : NULL;
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_live && !is_live[states[i]]) continue;
        Random hash = random_fork(random_seeded((uint64_t)states[i]), (uint64_t)pushes[states[i]]);
        for (SideSet left = meter_pushes_from(meter, states[i]); left; left &= left - 1) {
            const Turn turn = {states[i], side_set_first(left)};
            if (is_live && !is_live[state_after_push(meter->maze, turn.state, turn.next_push)])
                continue;
            hash = random_fork(hash, turn.next_push);
            if (is_live) continue;
            hash = random_fork(hash, (uint64_t)meter_turn_length(meter, turn));
            if (i == 0) hash = random_fork(hash, (uint64_t)meter_approach(meter, turn.next_push));
        }
        sum += hash.state;
    }
    return sum;
}

void meter_load_with_furthest_target(TraitMeter *meter, Maze *maze) {
    meter_load(meter, maze);
    const Reach reach = explore(meter);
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
