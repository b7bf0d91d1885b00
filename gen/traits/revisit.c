/* The fewest pushes for a box that may never stand on a cell twice, by branch and bound.
 *
 * A breadth-first search ignores that rule, and so gives a lower bound. If its route does come back
 * to a cell, then any lawful route either avoids the state in which this one first stood there, or
 * uses that state and no other of the cell. Both cases are searched again with those states banned.
 * The second mostly ends at once: a route seldom comes back to a cell that it could go on from. */
#include <string.h>

#include "gen/traits/meter.h"

enum { NO_STATE = 0, NO_ROUTE = TRAIT_SATURATED };

typedef struct {
    TraitMeter *meter;
    uint8_t *banned; /* the SideSet of facings with which the box may not enter each cell */
    State *queue, *parents;
    int32_t floor; /* no route has fewer pushes */
    int32_t best;
} Search;

/* The pushes from `from` to the target, and its state there; or NO_ROUTE if not below `limit`. */
static int32_t shortest_route(const Search *search, State from, int32_t limit, State *goal) {
    const TraitMeter *meter = search->meter;
    State *const queue = search->queue, *const parents = search->parents;
    memset(parents, NO_STATE, meter_state_count(meter) * sizeof *parents);
    queue[0] = parents[from] = from;
    size_t head = 0, tail = 1;
    for (int32_t pushes = 1; head < tail && pushes < limit; pushes++) {
        for (const size_t end = tail; head < end; head++) {
            const State state = queue[head];
            SideSet left = meter_pushes_from(meter, state);
            if (state != meter->graph.start)
                left &= ~(1U << direction_opposite(state_facing(state)));
            for (; left; left &= left - 1) {
                const Direction push = side_set_first(left);
                const State next = state_after_push(meter->maze, state, push);
                if (parents[next] || search->banned[state_box(next)] >> push & 1) continue;
                parents[next] = state;
                *goal = queue[tail++] = next;
                if (state_box(next) == meter->maze->target) return pushes;
            }
        }
    }
    return NO_ROUTE;
}

typedef struct {
    State state;
    int32_t pushes; /* before it */
} Visit;

/* The earliest visit of the route just found to a cell that it comes back to, or NO_STATE. */
static Visit first_revisited(const Search *search, State goal, int32_t pushes) {
    State *const is_later = search->queue; /* of each cell; the queue is free by now */
    memset(is_later, 0, maze_cell_count(search->meter->maze) * sizeof *is_later);
    Visit first = {NO_STATE, 0};
    for (State state = goal; pushes > 0; state = search->parents[state], pushes--)
        if (is_later[state_box(state)]++) first = (Visit){state, pushes};
    return first;
}

// NOLINTNEXTLINE(misc-no-recursion): each level bans another state, and the grid is small.
static void improve(Search *search) {
    State goal = NO_STATE;
    if (search->best == search->floor) return;
    const int32_t pushes = shortest_route(search, search->meter->graph.start, search->best, &goal);
    if (pushes == NO_ROUTE) return;
    const Visit visit = first_revisited(search, goal, pushes);
    if (visit.state == NO_STATE) {
        search->best = pushes;
        return;
    }
    uint8_t *const banned = &search->banned[state_box(visit.state)];
    g_assert(!(*banned >> state_facing(visit.state) & 1)); /* so each level bans a new state */
    const SideSet before = *banned, facing = 1U << state_facing(visit.state);
    *banned = (uint8_t)(before | facing);
    improve(search);
    *banned = (uint8_t)(ALL_SIDES & ~facing);
    if (shortest_route(search, visit.state, search->best - visit.pushes, &goal) != NO_ROUTE)
        improve(search);
    *banned = (uint8_t)before;
}

void measure_revisit_loss(TraitMeter *meter) {
    if (!meter_graph(meter)) return;
    const size_t states = meter_state_count(meter);
    Search search = {.meter = meter,
                     .banned = buffer_zeroed(&meter->marks, maze_cell_count(meter->maze), 1),
                     .queue = buffer_reserve(&meter->queue, states, sizeof(State)),
                     .parents = buffer_reserve(&meter->table, states, sizeof(State)),
                     .floor = (int32_t)meter->values[TRAIT_PUSHES],
                     .best = NO_ROUTE};
    search.banned[meter->maze->box] = ALL_SIDES;
    improve(&search);
    meter_record(meter, TRAIT_REVISIT_LOSS,
                 search.best == NO_ROUTE ? TRAIT_SATURATED : search.best - search.floor);
}
