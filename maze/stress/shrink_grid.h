/* The ways to make one maze simpler. Each writes another Maze, and is false if it does not apply.
 */
#ifndef MAZE_STRESS_SHRINK_GRID_H
#define MAZE_STRESS_SHRINK_GRID_H

#include "solver/maze.h"

typedef enum { AXIS_ROWS, AXIS_COLUMNS } Axis;

/* Neighbouring rows or columns. `first` counts from 1. */
typedef struct {
    Axis axis;
    int first, count;
} Band;

/* Where the pieces of a band that is cut out go: to the line before it, or the line after. Of two
 * that meet, one steps aside along that line. */
typedef enum { SHOVE_BACK, SHOVE_ON } Shove;

static inline int grid_lines(const Maze *maze, Axis axis) {
    return axis == AXIS_ROWS ? maze->rows : maze->columns;
}

bool band_has_piece(const Maze *maze, Band band);

bool grid_cut(const Maze *maze, Band band, Shove shove, Maze *cut);

/* Takes the walls off `count` cells, in reading order from 0. */
bool grid_clear(const Maze *maze, int first, int count, Maze *cleared);

/* Moves a piece to the next free cell, if that brings the three closer together. */
bool grid_gather(const Maze *maze, Tile piece, Direction direction, Maze *moved);

/* Three cells that one push solves, if they fit in `maze` and are fewer. */
bool grid_least(const Maze *maze, Maze *least);

#endif
