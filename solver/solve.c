/* Picks the route with the fewest walks from among those with the fewest pushes.
 *
 * Those routes form a graph without cycles (pushes.c), so one backward pass over it gives each
 * state a plan: the fewest walks still to go, and the push to make next. A forward pass follows
 * the plans from the start. Where two plans tie, the one with the smaller push is kept, and so
 * the route is the canonical one.
 *
 * Measuring every turn in full could take far longer than the answer is long. So the backward
 * pass searches each turn only up to a limit, and takes a longer one to be just one step over
 * it. Every planned cost is then a lower bound. The forward pass measures the turns of the
 * chosen route in full. If that route costs what was planned, it is optimal, because no other
 * route costs less than its own lower bound, and none of those was smaller. It is canonical too,
 * because a tied route with a smaller push would have been chosen instead. If it costs more, its
 * long turns are remembered, the limit is doubled, and the plan is made again. */
#include "solver/solve.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/bitboard.h"
#include "solver/limits.h"
#include "solver/memory.h"
#include "solver/turn.h"

/* Any first limit from TURN_DETOUR_MIN up gives the same route. This one covers the way round a
 * small clump of walls, so most mazes need only one plan. */
enum { FIRST_SEARCH_LIMIT = 16 };

/* Counts of walks stop here, so that four times one still fits in a Plan. */
enum { TOO_MANY_WALKS = ROUTE_MAX_MOVES + 1 };

/* Walks to go, times 4, plus the next push: so the smaller plan is the better and canonical one. */
typedef int32_t Plan;
enum { NO_PLAN = INT32_MAX };

static inline Plan plan_of(int32_t walks, Direction push) {
    return (walks < TOO_MANY_WALKS ? walks : (int32_t)TOO_MANY_WALKS) * 4 + (int)push;
}
static inline int32_t plan_walks(Plan plan) { return plan >> 2; }
static inline Direction plan_push(Plan plan) { return (Direction)(plan & 3); }

struct Solver {
    Walker approach; /* from the player's own cell to the box */
    PushGraph graph;
    Turns turns;
    Plan *plans; /* of each state */
    size_t plans_capacity;
};

Solver *solver_new(void) { return (Solver *)memory_zeroed(1, sizeof(Solver)); }

void solver_free(Solver *solver) {
    if (!solver) return;
    walker_free(&solver->approach);
    push_graph_free(&solver->graph);
    turns_free(&solver->turns);
    free(solver->plans);
    free(solver);
}

static int64_t search_pushes(Solver *solver, const Maze *maze) {
    walker_begin(&solver->approach, maze, maze->box, maze->player);
    const Direction side = walker_reach_box(&solver->approach, maze);
    if (side == DIRECTION_COUNT) return PUSHES_IMPOSSIBLE;
    return push_graph_search(&solver->graph, maze, side);
}

int64_t solver_pushes(Solver *solver, const Maze *maze) {
    return bitboard_fits(maze) ? bitboard_pushes(maze) : search_pushes(solver, maze);
}

static int32_t approach_box(Solver *solver, const Maze *maze, Direction push, Text *route) {
    const Cell stand = maze->box - maze_step(maze, push);
    const int32_t length = walker_reach(&solver->approach, maze, stand, WALK_UNLIMITED);
    if (route) walker_trace(&solver->approach, maze, stand, length, route);
    return length;
}

/* Offers `turn` to its state, with `walks_after` still to go once the box is pushed. */
static inline void plan_turn(Solver *solver, const Maze *maze, Turn turn, int32_t walks_after,
                             int32_t limit) {
    Plan *const best = &solver->plans[turn.state];
    int32_t length = turn.state == solver->graph.start
                         ? approach_box(solver, maze, turn.next_push, NULL)
                         : turn_lower_bound(maze, turn);
    if (length == TURN_DETOUR_MIN && turn.state != solver->graph.start) {
        const int32_t worthwhile = plan_walks(*best) - walks_after;
        if (worthwhile < length) return;
        length = turns_measure(&solver->turns, maze, turn, worthwhile < limit ? worthwhile : limit);
    }
    const Plan plan = plan_of(walks_after + length, turn.next_push);
    *best = plan < *best ? plan : *best;
}

static void plan_backwards(Solver *solver, const Maze *maze, int32_t limit) {
    const PushGraph *const graph = &solver->graph;
    for (size_t i = 0; i < graph->state_count; i++)
        solver->plans[graph->states[i]] = state_box(graph->states[i]) == maze->target ? 0 : NO_PLAN;
    for (size_t i = 0; i < graph->state_count; i++) {
        const State state = graph->states[i];
        const Direction push = state_facing(state);
        const Cell earlier_box = state_box(state) - maze_step(maze, push);
        const int32_t walks_after = plan_walks(solver->plans[state]);
        for (SideSet left = push_graph_origins(graph, state); left; left &= left - 1) {
            const Turn turn = {state_of(earlier_box, side_set_first(left)), push};
            plan_turn(solver, maze, turn, walks_after, limit);
        }
    }
}

/* Returns the true walks of the planned route, or gives up once they are too many. */
static int64_t follow_plan(Solver *solver, const Maze *maze, int32_t limit, Text *route) {
    int64_t walks = 0;
    State state = solver->graph.start;
    while (state_box(state) != maze->target && walks < TOO_MANY_WALKS) {
        const Turn turn = {state, plan_push(solver->plans[state])};
        const State next = state_after_push(maze, state, turn.next_push);
        const int32_t planned = plan_walks(solver->plans[state]) - plan_walks(solver->plans[next]);
        if (state == solver->graph.start)
            walks += approach_box(solver, maze, turn.next_push, route);
        else if (planned > 0)
            walks += turns_walk(&solver->turns, maze, turn, planned > limit, route);
        if (route) *text_extend(route, 1) = direction_push_letter(turn.next_push);
        state = next;
    }
    return walks;
}

SolveResult solver_route(Solver *solver, const Maze *maze, Cost *cost, Text *route) {
    cost->walks = 0;
    cost->pushes = search_pushes(solver, maze);
    if (cost->pushes == PUSHES_IMPOSSIBLE) return SOLVE_IMPOSSIBLE;
    push_graph_keep_optimal(&solver->graph, maze);
    MEMORY_RESERVE(Plan, solver->plans, solver->plans_capacity,
                   maze_cell_count(maze) * DIRECTION_COUNT);
    turns_forget(&solver->turns);

    const size_t route_start = route ? route->length : 0;
    /* A limit past the number of cells cuts no search short, so this ends. */
    for (int32_t limit = FIRST_SEARCH_LIMIT;; limit *= 2) {
        plan_backwards(solver, maze, limit);
        assert(solver->plans[solver->graph.start] != NO_PLAN);
        cost->walks = plan_walks(solver->plans[solver->graph.start]);
        if (cost->pushes + cost->walks > ROUTE_MAX_MOVES) return SOLVE_ROUTE_TOO_LONG;
        const int64_t walks = follow_plan(solver, maze, limit, route);
        if (walks == cost->walks) return SOLVE_FOUND;
        assert(walks > cost->walks && (size_t)limit < maze_cell_count(maze));
        if (route) route->length = route_start;
        turns_settle(&solver->turns);
    }
}

SolveResult solver_cost(Solver *solver, const Maze *maze, Cost *cost) {
    return solver_route(solver, maze, cost, NULL);
}
