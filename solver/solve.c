/* The fewest pushes come first (pushes.c). Over the push-optimal states alone, a backward pass then
 * plans the fewest walks still to go, and a forward pass follows the plan. Where plans tie, the
 * smaller push is kept, which makes the route canonical.
 *
 * Searching every turn to its end could cost far more than the answer is long. So a plan searches
 * only so far, and takes a longer turn to be just beyond that. If the route that it picks costs
 * what was planned, no other can be cheaper, nor equal and smaller: theirs were lower bounds too.
 * If not, that route's long turns are now known, and the next plan searches twice as far. */
#include "solver/solve.h"

#include <stdlib.h>

#include "solver/bitboard.h"
#include "solver/limits.h"
#include "solver/memory.h"
#include "solver/turn.h"

enum { FIRST_SEARCH_LIMIT = 16, TOO_MANY_WALKS = ROUTE_MAX_MOVES + 1 };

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
        cost->walks = plan_walks(solver->plans[solver->graph.start]);
        if (cost->pushes + cost->walks > ROUTE_MAX_MOVES) return SOLVE_ROUTE_TOO_LONG;
        if (follow_plan(solver, maze, limit, route) == cost->walks) return SOLVE_FOUND;
        if (route) route->length = route_start;
        turns_settle(&solver->turns);
    }
}

SolveResult solver_cost(Solver *solver, const Maze *maze, Cost *cost) {
    return solver_route(solver, maze, cost, NULL);
}
