/* Solves a maze: first the fewest pushes that bring the box to the target, and then the fewest
 * walks among the routes with so few pushes.
 *
 * The plain way is a search over every pair of cells that the box and the player can be on,
 * which is quadratic in the size of the maze. But between two pushes it matters only where the
 * player ends up, and just after a push the player is beside the box. So there are only four
 * states for each cell of the box, and a route is a chain of pushes, each after a "turn": the
 * walk from one side of the box to another.
 *
 * The two costs are then found apart. To count pushes, it is enough to know whether a turn is
 * possible. blocks.c tells that in constant time, so pushes.c finds the fewest pushes, and all
 * the routes that have so few, in linear time. Only the turns on those routes are ever measured
 * (turn.c, walk.c), and solve.c picks the route whose turns are shortest in total. Where only
 * pushes are asked for and the maze fits in a machine word, bitboard.c does the first step
 * faster. */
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
