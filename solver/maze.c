#include "solver/maze.h"

#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

void maze_reset(Maze *maze, int rows, int columns, Tile fill) {
    maze->rows = rows;
    maze->columns = columns;
    maze->player = maze->box = maze->target = 0;
    /* The spare cells let any row be read eight cells at a time. */
    const size_t size = maze_cell_count(maze) + 8;
    MEMORY_RESERVE(uint8_t, maze->is_floor, maze->capacity, size);
    memset(maze->is_floor, 0, size);
    for (int row = 1; fill != TILE_WALL && row <= rows; row++)
        memset(maze->is_floor + maze_cell(maze, row, 1), 1, (size_t)columns);
}

void maze_copy(Maze *copy, const Maze *maze) {
    maze_reset(copy, maze->rows, maze->columns, TILE_WALL);
    memcpy(copy->is_floor, maze->is_floor, maze_cell_count(maze));
    copy->player = maze->player;
    copy->box = maze->box;
    copy->target = maze->target;
}

void maze_free(Maze *maze) {
    free(maze->is_floor);
    memset(maze, 0, sizeof *maze);
}

bool maze_equal(const Maze *a, const Maze *b) {
    return a->rows == b->rows && a->columns == b->columns && a->player == b->player &&
           a->box == b->box && a->target == b->target &&
           memcmp(a->is_floor, b->is_floor, maze_cell_count(a)) == 0;
}

Tile maze_tile(const Maze *maze, Cell cell) {
    if (!maze->is_floor[cell]) return TILE_WALL;
    if (cell == maze->player) return TILE_PLAYER;
    if (cell == maze->box) return TILE_BOX;
    return cell == maze->target ? TILE_TARGET : TILE_FLOOR;
}

void maze_put(Maze *maze, Cell cell, Tile tile) {
    maze->is_floor[cell] = tile != TILE_WALL;
    if (tile == TILE_PLAYER) maze->player = cell;
    if (tile == TILE_BOX) maze->box = cell;
    if (tile == TILE_TARGET) maze->target = cell;
}
