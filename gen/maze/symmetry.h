/* The eight ways to turn and mirror a maze. Each keeps its cost and changes its route. */
#ifndef GEN_MAZE_SYMMETRY_H
#define GEN_MAZE_SYMMETRY_H

#include "solver/maze.h"

/* Rotations are clockwise. The first four keep the rows and columns; the others swap them. */
typedef enum {
    SYMMETRY_IDENTITY,
    SYMMETRY_MIRROR, /* west and east change places */
    SYMMETRY_FLIP,   /* north and south do */
    SYMMETRY_ROTATE_180,
    SYMMETRY_TRANSPOSE,
    SYMMETRY_ROTATE_90,
    SYMMETRY_ROTATE_270,
    SYMMETRY_ANTITRANSPOSE,
    SYMMETRY_COUNT
} Symmetry;

/* As problem.yaml spells them, then NULL. */
extern const char *const symmetry_names[SYMMETRY_COUNT + 1];

static inline bool symmetry_swaps_sides(Symmetry symmetry) {
    return symmetry >= SYMMETRY_TRANSPOSE;
}

/* `image` is another Maze than `maze`. Unplaced pieces stay unplaced. */
void symmetry_apply(Symmetry symmetry, const Maze *maze, Maze *image);

#endif
