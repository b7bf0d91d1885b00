/* The fewest pushes on a grid small enough for one bit a cell in a 64-bit word. */
#ifndef SOLVER_BITBOARD_H
#define SOLVER_BITBOARD_H

#include "solver/solve.h"

/* The eighth column stays wall, so that a shift cannot wrap from one row into the next. */
static inline bool bitboard_fits(const Maze *maze) { return maze->rows <= 8 && maze->columns <= 7; }

/* Or PUSHES_IMPOSSIBLE. */
int64_t bitboard_pushes(const Maze *maze);

#endif
