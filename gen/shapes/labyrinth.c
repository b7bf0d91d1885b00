/* Passages one cell wide between junctions on every second row and column. A depth-first walk
 * joins the junctions in a tree, where the box can never turn; each further wall that is opened
 * makes a loop, by which the player gets round it. */
#include "gen/shapes/shape.h"

enum { LOOPS };

static bool is_unvisited_junction(const Maze *maze, Cell from, Direction direction) {
    const int row = maze_row(maze, from) + 2 * ((direction == SOUTH) - (direction == NORTH));
    const int column = maze_column(maze, from) + 2 * ((direction == EAST) - (direction == WEST));
    return row >= 1 && row <= maze->rows && column >= 1 && column <= maze->columns &&
           !maze->is_floor[maze_cell(maze, row, column)];
}

static void carve_tree(Maze *maze, Cell start, Random *random) {
    g_autofree Cell *path = g_new(Cell, maze_cell_count(maze) / 4 + 1);
    size_t length = 0;
    path[length++] = start;
    maze->is_floor[start] = true;
    while (length > 0) {
        const Cell here = path[length - 1];
        int steps[DIRECTION_COUNT], count = 0;
        FOR_EACH_DIRECTION (direction)
            if (is_unvisited_junction(maze, here, direction))
                steps[count++] = maze_step(maze, direction);
        if (count == 0) {
            length--;
            continue;
        }
        const int step = steps[random_below(random, count)];
        maze->is_floor[here + step] = maze->is_floor[here + 2 * step] = true;
        path[length++] = here + 2 * step;
    }
}

static void build(Maze *maze, const int *options, Random *random) {
    shape_fill(maze, 1, 1, maze->rows, maze->columns, TILE_WALL);
    const int start_row = 1 + 2 * random_below(random, (maze->rows + 1) / 2);
    const int start_column = 1 + 2 * random_below(random, (maze->columns + 1) / 2);
    carve_tree(maze, maze_cell(maze, start_row, start_column), random);
    /* On an even side, the last line gets niches in place of loops. */
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1 + row % 2; column <= maze->columns; column += 2)
            if (random_percent(random, options[LOOPS]))
                maze->is_floor[maze_cell(maze, row, column)] = true;
}

const Shape shape_labyrinth = {
    .name = "labyrinth",
    .summary = "Narrow passages with loops",
    .options = {[LOOPS] = {"loops",
                           "Per cent of walls between passages that are opened",
                           {0, 100},
                           {20, 50}}},
    .build = build,
};
