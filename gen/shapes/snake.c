/* The box must turn at one crossing, and the only way to its other side winds through the whole
 * grid. A depth-first search of it goes as deep as half the cells.
 *
 *     ##.....      The player pushes the box east onto the crossing, goes down the west edge, and
 *     SB.###.      comes back up the snake to push it south.
 *     .#T###.
 */
#include "gen/shapes/shape.h"

enum { BROKEN };
enum { CROSSING_ROW = 2, CROSSING_COLUMN = 3, FIRST_BEND_ROW = 5 };

static void build(Maze *maze, const int *options, Random *random) {
    const int west = CROSSING_COLUMN, east = maze->columns;
    shape_fill(maze, 1, 1, maze->rows, east, TILE_WALL);
    shape_fill(maze, 1, west, 1, east, TILE_FLOOR);
    shape_fill(maze, 1, east, FIRST_BEND_ROW, east, TILE_FLOOR);
    int row = FIRST_BEND_ROW;
    for (; row + 4 <= maze->rows; row += 4) {
        shape_fill(maze, row, west, row + 2, east, TILE_FLOOR);
        shape_fill(maze, row + 1, west + 1, row + 1, east, TILE_WALL);
        shape_fill(maze, row + 3, east, row + 3, east, TILE_FLOOR);
    }
    shape_fill(maze, row, 1, row, east, TILE_FLOOR);
    shape_fill(maze, CROSSING_ROW, 1, row, 1, TILE_FLOOR);
    shape_fill(maze, CROSSING_ROW, 1, CROSSING_ROW, CROSSING_COLUMN, TILE_FLOOR);
    if (random_percent(random, options[BROKEN])) {
        const int broken_row =
            FIRST_BEND_ROW + 2 * random_between(random, 0, (row - FIRST_BEND_ROW) / 2);
        const int column = random_between(random, west, east);
        maze_put(maze, maze_cell(maze, broken_row, column), TILE_WALL);
    }
    maze_put(maze, maze_cell(maze, CROSSING_ROW, 1), TILE_PLAYER);
    maze_put(maze, maze_cell(maze, CROSSING_ROW, 2), TILE_BOX);
    maze_put(maze, maze_cell(maze, CROSSING_ROW + 1, CROSSING_COLUMN), TILE_TARGET);
}

const Shape shape_snake = {
    .name = "snake",
    .summary = "One turn that needs a walk through the whole grid",
    .least_side = FIRST_BEND_ROW,
    .options = {[BROKEN] = {"broken",
                            "Per cent of mazes whose snake is cut: they are impossible",
                            {0, 100},
                            {0, 0}}},
    .build = build,
};
