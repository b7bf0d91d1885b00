#include "gen/maze/symmetry.h"

/* A Symmetry is three bits: transpose first, then reverse the image's columns, its rows, or both.
 */
enum { REVERSES_COLUMNS = SYMMETRY_MIRROR, REVERSES_ROWS = SYMMETRY_FLIP };

const char *const symmetry_names[SYMMETRY_COUNT + 1] = {
    "identity",  "mirror",     "flip",          "rotate-180", "transpose",
    "rotate-90", "rotate-270", "antitranspose", NULL,
};

static Cell image_cell(Symmetry symmetry, const Maze *image, int row, int column) {
    const int down = symmetry_swaps_sides(symmetry) ? column : row;
    const int across = symmetry_swaps_sides(symmetry) ? row : column;
    return maze_cell(image, (int)symmetry & REVERSES_ROWS ? image->rows + 1 - down : down,
                     (int)symmetry & REVERSES_COLUMNS ? image->columns + 1 - across : across);
}

static Cell image_piece(Symmetry symmetry, const Maze *maze, const Maze *image, Cell piece) {
    return piece ? image_cell(symmetry, image, maze_row(maze, piece), maze_column(maze, piece)) : 0;
}

void symmetry_apply(Symmetry symmetry, const Maze *maze, Maze *image) {
    const bool swaps = symmetry_swaps_sides(symmetry);
    maze_reset(image, swaps ? maze->columns : maze->rows, swaps ? maze->rows : maze->columns,
               TILE_WALL);
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++)
            image->is_floor[image_cell(symmetry, image, row, column)] =
                maze->is_floor[maze_cell(maze, row, column)];
    image->player = image_piece(symmetry, maze, image, maze->player);
    image->box = image_piece(symmetry, maze, image, maze->box);
    image->target = image_piece(symmetry, maze, image, maze->target);
}
