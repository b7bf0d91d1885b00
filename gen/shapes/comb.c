/* A hall along the north edge, and a long tooth below every second column. The box can be pushed
 * down each tooth, where a search for the way behind it floods the whole grid in vain. */
#include "gen/shapes/shape.h"

enum { JOINED };
enum { HALL_ROWS = 3 };

static void build(Maze *maze, const int *options, Random *random) {
    for (int column = 2; column <= maze->columns; column += 2) {
        const bool is_joined = random_percent(random, options[JOINED]);
        shape_fill(maze, HALL_ROWS + 1, column, maze->rows - is_joined, column, TILE_WALL);
    }
    const int teeth = (maze->columns + 1) / 2;
    const int tooth = random_between(random, teeth / 2, teeth - 1);
    const int depth = random_between(random, (maze->rows + HALL_ROWS + 1) / 2, maze->rows);
    maze_put(maze, maze_cell(maze, 1, 1), TILE_PLAYER);
    maze_put(maze, maze_cell(maze, 2, 2), TILE_BOX);
    maze_put(maze, maze_cell(maze, depth, 2 * tooth + 1), TILE_TARGET);
}

const Shape shape_comb = {
    .name = "comb",
    .summary = "Long dead ends off one hall",
    .least_side = HALL_ROWS + 2,
    .options = {[JOINED] = {"joined",
                            "Per cent of teeth that join the next at the tip",
                            {0, 100},
                            {0, 0}}},
    .build = build,
};
