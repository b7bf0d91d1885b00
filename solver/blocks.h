/* Tells in constant time which sides of the box the player can walk between: those whose edges
 * lie in one block (biconnected component) of the floor. A zeroed Blocks is ready for use. */
#ifndef SOLVER_BLOCKS_H
#define SOLVER_BLOCKS_H

#include "solver/maze.h"

/* Bit 1 << d stands for the neighbour in direction d. */
typedef unsigned SideSet;
enum { ALL_SIDES = 0xF };

typedef struct {
    int32_t *island; /* of each wall cell */
    size_t capacity;
} Blocks;

/* Linear time. Looks at the walls only, so it holds wherever the pieces are. */
void blocks_label(Blocks *blocks, const Maze *maze);
void blocks_free(Blocks *blocks);

/* The sides of `box` that a player on `side`, which must be floor, can reach. Includes `side`. */
SideSet blocks_sides_reached(const Blocks *blocks, const Maze *maze, Cell box, Direction side);

#endif
