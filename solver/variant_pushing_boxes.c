/* Pushing Boxes: a numbered heading, then a route or "Impossible.", then an empty line. */
#include "solver/variant.h"

static SolveResult answer_with_route(Solver *solver, const Maze *maze, int64_t number,
                                     Text *output) {
    const size_t start = output->length;
    Cost cost;
    text_append(output, "Maze #");
    text_append_number(output, number);
    text_append(output, "\n");
    const SolveResult result = solver_route(solver, maze, &cost, output);
    if (result == SOLVE_ROUTE_TOO_LONG) output->length = start;
    else text_append(output, result == SOLVE_FOUND ? "\n\n" : "Impossible.\n\n");
    return result;
}

const Variant variant_pushing_boxes = {
    "pushing-boxes",           /* classic_side */ 20,   "#.SBT",           /* spaced */ false,
    /* columns_first */ false, /* prints_route */ true, answer_with_route,
};
