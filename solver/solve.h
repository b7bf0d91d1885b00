/* Finds the fewest pushes, then the fewest walks. */
#ifndef SOLVER_SOLVE_H
#define SOLVER_SOLVE_H

#include "solver/replay.h"
#include "solver/text.h"

/* Memory that is reused from maze to maze. Each thread needs its own. */
typedef struct Solver Solver;

typedef enum { SOLVE_FOUND, SOLVE_IMPOSSIBLE, SOLVE_ROUTE_TOO_LONG } SolveResult;

enum { PUSHES_IMPOSSIBLE = -1 };

Solver *solver_new(void);
void solver_free(Solver *solver);

/* The fewest pushes, or PUSHES_IMPOSSIBLE. Measures no walk, so it is the cheapest of the three. */
int64_t solver_pushes(Solver *solver, const Maze *maze);

/* The cost of an optimal route. SOLVE_ROUTE_TOO_LONG means more than ROUTE_MAX_MOVES moves. */
SolveResult solver_cost(Solver *solver, const Maze *maze, Cost *cost);

/* As solver_cost, and appends the canonical route: among optimal routes, the smallest sequence of
 * pushes in the order N, S, W, E; then each walk the smallest in the order n, s, w, e. */
SolveResult solver_route(Solver *solver, const Maze *maze, Cost *cost, Text *route);

#endif
