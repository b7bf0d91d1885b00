/* Push!!: the fewest pushes, or -1. */
#include "solver/variant.h"

static SolveResult answer_with_count(Solver *solver, const Maze *maze, int64_t number,
                                     Text *output) {
    (void)number;
    const int64_t pushes = solver_pushes(solver, maze);
    text_append_number(output, pushes);
    *text_extend(output, 1) = '\n';
    return pushes == PUSHES_IMPOSSIBLE ? SOLVE_IMPOSSIBLE : SOLVE_FOUND;
}

const Variant variant_push = {
    "push",
    /* classic_side */ 7,
    "10423",
    /* spaced */ true,
    /* columns_first */ true,
    /* prints_route */ false,
    answer_with_count,
};
