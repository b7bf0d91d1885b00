/* What every best route must do. The routes with the fewest pushes form a graph without cycles, and
 * its states are listed from the goals back to the start; so one pass over the list finds the least
 * that any of them needs, however many they are. */
#include <stdlib.h>

#include "gen/traits/meter.h"

/* The turn that leads to `state` from the first of its `origins`. */
static inline Turn turn_into(const Maze *maze, State state, SideSet origins) {
    const Direction push = state_facing(state);
    return (Turn){state_of(state_box(state) - maze_step(maze, push), side_set_first(origins)),
                  push};
}

/* What a route needs from `turn` on, if it needs `rest` once the box is pushed. */
typedef int32_t (*Need)(const TraitMeter *meter, Cell subject, Turn turn, int32_t rest);

static inline int32_t least_need(TraitMeter *meter, Need need, Cell subject) {
    const PushGraph *graph = &meter->graph;
    int32_t *const least = buffer_reserve(&meter->table, meter_state_count(meter), sizeof *least);
    for (size_t i = 0; i < graph->state_count; i++)
        least[graph->states[i]] =
            state_box(graph->states[i]) == meter->maze->target ? 0 : INT32_MAX;
    for (size_t i = 0; i < graph->state_count; i++) {
        const State state = graph->states[i];
        for (SideSet left = push_graph_origins(graph, state); left; left &= left - 1) {
            const Turn turn = turn_into(meter->maze, state, left);
            const int32_t needed = need(meter, subject, turn, least[state]);
            least[turn.state] = MIN(least[turn.state], needed);
        }
    }
    return least[graph->start];
}

static int32_t need_turns(const TraitMeter *meter, G_GNUC_UNUSED Cell subject, Turn turn,
                          int32_t rest) {
    return rest + (turn.state != meter->graph.start && turn.next_push != state_facing(turn.state));
}

void measure_turns(TraitMeter *meter) {
    if (meter_graph(meter)) meter_record(meter, TRAIT_TURNS, least_need(meter, need_turns, 0));
}

static int32_t distance_between(const Maze *maze, Cell a, Cell b) {
    return abs(maze_row(maze, a) - maze_row(maze, b)) +
           abs(maze_column(maze, a) - maze_column(maze, b));
}

static int32_t need_distance(const TraitMeter *meter, Cell subject, Turn turn, int32_t rest) {
    const int32_t distance = distance_between(meter->maze, state_box(turn.state), subject);
    return MAX(distance, rest);
}

void measure_away(TraitMeter *meter) {
    const Maze *maze = meter->maze;
    if (!meter_graph(meter)) return;
    const int32_t furthest = least_need(meter, need_distance, maze->target);
    meter_record(meter, TRAIT_AWAY, furthest - distance_between(maze, maze->box, maze->target));
}

static int32_t need_stands(G_GNUC_UNUSED const TraitMeter *meter, Cell subject, Turn turn,
                           int32_t rest) {
    return rest + (state_box(turn.state) == subject);
}

/* Only a cell that one route stands on more often than `most` can do so for all routes. */
void measure_stands(TraitMeter *meter) {
    const PushGraph *graph = meter_graph(meter);
    if (!graph) return;
    uint8_t *const visits = buffer_zeroed(&meter->marks, maze_cell_count(meter->maze), 1);
    int32_t most = 1;
    for (State state = graph->states[0]; state != graph->start;) {
        state = turn_into(meter->maze, state, push_graph_origins(graph, state)).state;
        if (++visits[state_box(state)] <= most) continue;
        const int32_t stands = least_need(meter, need_stands, state_box(state));
        most = MAX(most, stands);
    }
    meter_record(meter, TRAIT_STANDS, most);
}

/* The optimal ways from a state to the target. */
typedef struct {
    int32_t walks, longest_walk, count;
} Endings;

static void endings_offer(Endings *best, Endings rest, int32_t walk) {
    const Endings offer = {rest.walks + walk, MAX(rest.longest_walk, walk), rest.count};
    if (offer.walks < best->walks) {
        *best = offer;
    } else if (offer.walks == best->walks) {
        best->longest_walk = MIN(best->longest_walk, offer.longest_walk);
        best->count = MIN(best->count + offer.count, TRAIT_SATURATED);
    }
}

void measure_longest_walk_and_ties(TraitMeter *meter) {
    const Maze *maze = meter->maze;
    const PushGraph *graph = meter_graph(meter);
    if (!graph) return;
    Endings *const endings =
        buffer_reserve(&meter->table, meter_state_count(meter), sizeof *endings);
    for (size_t i = 0; i < graph->state_count; i++) {
        const bool is_goal = state_box(graph->states[i]) == maze->target;
        endings[graph->states[i]] = (Endings){is_goal ? 0 : INT32_MAX, 0, 1};
    }
    for (size_t i = 0; i < graph->state_count; i++) {
        const State state = graph->states[i];
        for (SideSet left = push_graph_origins(graph, state); left; left &= left - 1) {
            const Turn turn = turn_into(maze, state, left);
            const int32_t walk = turn.state == graph->start ? meter_approach(meter, turn.next_push)
                                                            : meter_turn_length(meter, turn);
            endings_offer(&endings[turn.state], endings[state], walk);
        }
    }
    const Endings whole = endings[graph->start];
    g_assert(whole.walks < INT32_MAX); /* the one pass has carried some ending back to the start */
    meter_record(meter, TRAIT_LONGEST_WALK, whole.longest_walk);
    meter_record(meter, TRAIT_TIES, whole.count);
}
