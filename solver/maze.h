/* A grid with a player, a box and a target. A ring of wall surrounds it, so that no step needs a
 * bounds check. A zeroed Maze is empty and ready for maze_reset or maze_copy. */
#ifndef SOLVER_MAZE_H
#define SOLVER_MAZE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An index into Maze.is_floor. */
typedef int32_t Cell;

/* In the order that makes a route canonical. */
typedef enum { NORTH, SOUTH, WEST, EAST, DIRECTION_COUNT } Direction;

#define FOR_EACH_DIRECTION(name)                                                                   \
    for (Direction name = NORTH; (name) < DIRECTION_COUNT; (name) = (Direction)((name) + 1))

typedef enum { TILE_WALL, TILE_FLOOR, TILE_PLAYER, TILE_BOX, TILE_TARGET, TILE_COUNT } Tile;

typedef struct {
    int rows, columns;
    Cell player, box, target;
    uint8_t *is_floor; /* 0 or 1 for each cell; the three pieces stand on floor */
    size_t capacity;
} Maze;

/* Gives the maze a size and fills it with TILE_WALL or TILE_FLOOR. The pieces are unplaced (0). */
void maze_reset(Maze *maze, int rows, int columns, Tile fill);
void maze_copy(Maze *copy, const Maze *maze);
void maze_free(Maze *maze);
bool maze_equal(const Maze *a, const Maze *b);
Tile maze_tile(const Maze *maze, Cell cell);
/* Sets a cell to wall or floor, or moves a piece there. */
void maze_put(Maze *maze, Cell cell, Tile tile);

/* Where TILE_PLAYER, TILE_BOX or TILE_TARGET is; 0 if it is unplaced. */
static inline Cell maze_piece(const Maze *maze, Tile piece) {
    return piece == TILE_PLAYER ? maze->player : piece == TILE_BOX ? maze->box : maze->target;
}

static inline int maze_stride(const Maze *maze) { return maze->columns + 2; }

/* The length of is_floor, ring included. */
static inline size_t maze_cell_count(const Maze *maze) {
    return (size_t)(maze->rows + 2) * (size_t)maze_stride(maze);
}

/* Rows and columns count from 1, as in messages. */
static inline Cell maze_cell(const Maze *maze, int row, int column) {
    return row * maze_stride(maze) + column;
}
static inline int maze_row(const Maze *maze, Cell cell) { return cell / maze_stride(maze); }
static inline int maze_column(const Maze *maze, Cell cell) { return cell % maze_stride(maze); }

/* What to add to a cell to get its neighbour. */
static inline int maze_step(const Maze *maze, Direction direction) {
    const int distance = direction < WEST ? maze_stride(maze) : 1;
    return direction & 1 ? distance : -distance;
}

static inline Direction direction_opposite(Direction direction) {
    return (Direction)(direction ^ 1);
}
/* One of the two at right angles. */
static inline Direction direction_across(Direction direction) { return (Direction)(direction ^ 2); }
static inline char direction_push_letter(Direction direction) { return "NSWE"[direction]; }
static inline char direction_walk_letter(Direction direction) { return "nswe"[direction]; }

#endif
