/* Nested loops one cell wide, cut across by straight spokes. The box can turn only where a spoke
 * meets a ring, and the way round it is as long as the distance between spokes. */
#include "gen/shapes/shape.h"

enum { SPOKES, BREAKS };

static void draw_ring_wall(Maze *maze, int inset) {
    const int first = 1 + inset, bottom = maze->rows - inset, right = maze->columns - inset;
    shape_fill(maze, first, first, first, right, TILE_WALL);
    shape_fill(maze, bottom, first, bottom, right, TILE_WALL);
    shape_fill(maze, first, first, bottom, first, TILE_WALL);
    shape_fill(maze, first, right, bottom, right, TILE_WALL);
}

static void build(Maze *maze, const int *options, Random *random) {
    for (int inset = 1; 2 * inset < MIN(maze->rows, maze->columns); inset += 2)
        draw_ring_wall(maze, inset);
    for (int spoke = 0; spoke < options[SPOKES]; spoke++) {
        const int row = random_between(random, 1, maze->rows);
        const int column = random_between(random, 1, maze->columns);
        shape_fill(maze, row, 1, row, maze->columns, TILE_FLOOR);
        shape_fill(maze, 1, column, maze->rows, column, TILE_FLOOR);
    }
    for (int wall = 0; wall < options[BREAKS]; wall++) {
        const int row = random_between(random, 1, maze->rows);
        const int column = random_between(random, 1, maze->columns);
        shape_fill(maze, row, column, row, column, TILE_WALL);
    }
}

const Shape shape_rings = {
    .name = "rings",
    .summary = "Nested loops, joined by spokes",
    .options =
        {[SPOKES] = {"spokes", "Rows, and as many columns, that are cleared", {0, 2000}, {2, 4}},
         [BREAKS] = {"breaks", "Cells that are then made wall", {0, 1000000}, {0, 0}}},
    .build = build,
};
