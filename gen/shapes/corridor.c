/* One corridor that winds to and fro down the grid. */
#include "gen/shapes/passage.h"

static void build(Maze *maze, const int *options, Random *random) {
    const int width = options[PASSAGE_WIDTH];
    /* The box must leave each bend with the player behind it, which takes two cells. */
    const int opening = MAX(width, 2);
    bool opens_east = random_percent(random, 50);
    for (int row = width + 1; row < maze->rows; row += width + 1) {
        shape_fill(maze, row, 1, row, maze->columns, TILE_WALL);
        const int first = opens_east ? maze->columns - opening + 1 : 1;
        shape_fill(maze, row, first, row, first + opening - 1, TILE_FLOOR);
        opens_east = !opens_east;
    }
    passage_roughen(maze, options, random);
}

const Shape shape_corridor = {
    .name = "corridor",
    .summary = "A corridor that winds to and fro",
    .options = {PASSAGE_OPTIONS},
    .build = build,
};
