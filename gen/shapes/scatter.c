/* Each cell is a wall by its own chance. */
#include "gen/shapes/shape.h"

enum { WALLS };

static void build(Maze *maze, const int *options, Random *random) {
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++)
            maze->is_floor[maze_cell(maze, row, column)] = !random_percent(random, options[WALLS]);
}

const Shape shape_scatter = {
    .name = "scatter",
    .summary = "Walls scattered at random",
    .options = {[WALLS] = {"walls", "Per cent of cells that are wall", {0, 100}, {10, 30}}},
    .build = build,
};
