/* What a subtask promises of every maze in it, beyond its size: no inner walls, always solvable, at
 * most ten pushes. These are the traits that the solver alone can measure, so that the validator
 * in a package can hold tests to them. */
#ifndef CHECKER_REQUIREMENTS_H
#define CHECKER_REQUIREMENTS_H

#include "solver/fault.h"
#include "solver/solve.h"

typedef enum {
    REQUIRE_WALLS,       /* the cells that are wall */
    REQUIRE_INNER_WALLS, /* those of them outside the first and last row and column */
    REQUIRE_SOLVABLE,    /* 0 or 1 */
    /* Of an optimal route. An impossible maze meets no requirement on these three. */
    REQUIRE_PUSHES,
    REQUIRE_WALKS,
    REQUIRE_MOVES,
    REQUIRE_COUNT
} RequiredTrait;

/* The `high` of a range that has no upper end. */
enum { REQUIRE_NO_MOST = 1000000000 };

typedef struct {
    bool is_given;
    int64_t low, high; /* both are included */
} Requirement;

/* Zeroed, it requires nothing. */
typedef struct {
    Requirement of[REQUIRE_COUNT];
} Requirements;

/* As problem.yaml spells it. */
const char *required_trait_name(RequiredTrait trait);

bool requirements_are_given(const Requirements *requirements);

/* The wall cells that lie at least `margin` cells in from the grid's edge. */
int64_t count_walls(const Maze *maze, int margin);

/* Whether the maze meets them all. If not, `fault` says which it fails, at `header`. */
bool requirements_check(const Requirements *requirements, Solver *solver, const Maze *maze,
                        InputPlace header, InputFault *fault);

#endif
