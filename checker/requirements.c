#include "checker/requirements.h"

#include <inttypes.h>

enum { NO_ROUTE_TO_MEASURE = -1 };

const char *required_trait_name(RequiredTrait trait) {
    static const char *const names[REQUIRE_COUNT] = {"walls",  "inner-walls", "solvable",
                                                     "pushes", "walks",       "moves"};
    return names[trait];
}

bool requirements_are_given(const Requirements *requirements) {
    for (int i = 0; i < REQUIRE_COUNT; i++)
        if (requirements->of[i].is_given) return true;
    return false;
}

int64_t count_walls(const Maze *maze, int margin) {
    int64_t walls = 0;
    for (int row = 1 + margin; row <= maze->rows - margin; row++)
        for (int column = 1 + margin; column <= maze->columns - margin; column++)
            walls += !maze->is_floor[maze_cell(maze, row, column)];
    return walls;
}

static int64_t required_trait_measure(RequiredTrait trait, Solver *solver, const Maze *maze) {
    if (trait == REQUIRE_WALLS || trait == REQUIRE_INNER_WALLS)
        return count_walls(maze, trait == REQUIRE_INNER_WALLS ? 1 : 0);
    if (trait == REQUIRE_SOLVABLE || trait == REQUIRE_PUSHES) {
        const int64_t pushes = solver_pushes(solver, maze);
        if (trait == REQUIRE_SOLVABLE) return pushes != PUSHES_IMPOSSIBLE;
        return pushes == PUSHES_IMPOSSIBLE ? (int64_t)NO_ROUTE_TO_MEASURE : pushes;
    }
    Cost cost;
    const SolveResult result = solver_cost(solver, maze, &cost);
    if (result == SOLVE_IMPOSSIBLE) return NO_ROUTE_TO_MEASURE;
    if (result == SOLVE_ROUTE_TOO_LONG) return REQUIRE_NO_MOST;
    return cost.walks + (trait == REQUIRE_MOVES ? cost.pushes : 0);
}

bool requirements_check(const Requirements *requirements, Solver *solver, const Maze *maze,
                        InputPlace header, InputFault *fault) {
    for (int i = 0; i < REQUIRE_COUNT; i++) {
        const RequiredTrait trait = (RequiredTrait)i;
        const Requirement wanted = requirements->of[trait];
        if (!wanted.is_given) continue;
        const int64_t value = required_trait_measure(trait, solver, maze);
        if (wanted.low <= value && value <= wanted.high) continue;
        if (value == NO_ROUTE_TO_MEASURE || (trait == REQUIRE_SOLVABLE && !value))
            return fault_set(fault, header, "this maze is impossible, but its group needs a route");
        if (trait == REQUIRE_SOLVABLE)
            return fault_set(fault, header, "this maze is solvable, but its group allows none");
        const bool is_low = value < wanted.low;
        return fault_set(fault, header,
                         "this maze has '%s: %" PRId64 "', but its group requires at %s %" PRId64,
                         required_trait_name(trait), value, is_low ? "least" : "most",
                         is_low ? wanted.low : wanted.high);
    }
    return true;
}
