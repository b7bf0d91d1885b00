/* The box goes down a staircase along the diagonal. At each corner it stands in a doorway, and the
 * player must go back to the top and come in from the bottom to get behind it. Through the winding
 * corridor, that makes a route of about side^3 / 6 moves. */
#include "gen/shapes/shape.h"

enum { OPEN, BYPASS };
enum { RUN = 3, MARGIN = 4, BAND = 2 * RUN };

static void draw_winding_corridor(Maze *maze, int first, int last) {
    const int east = maze->columns;
    int row = 1;
    shape_fill(maze, 1, 1, 1, east, TILE_FLOOR);
    shape_fill(maze, 1, first - 1, first, first - 1, TILE_FLOOR);
    for (; row + BAND + 4 < MIN(maze->rows, east); row += 2) {
        const int west = row + BAND + 3, link = row % 4 == 1 ? east : west;
        shape_fill(maze, row + 1, link, row + 1, link, TILE_FLOOR);
        shape_fill(maze, row + 2, west, row + 2, east, TILE_FLOOR);
    }
    shape_fill(maze, row, east, last, east, TILE_FLOOR);
    shape_fill(maze, last, last, last, east, TILE_FLOOR);
}

static void build(Maze *maze, const int *options, Random *random G_GNUC_UNUSED) {
    const int side = MIN(maze->rows, maze->columns);
    const int first = MARGIN + 1, last = first + (side - 2 * MARGIN - 1) / RUN * RUN;
    const bool is_open = options[OPEN] || options[BYPASS];
    if (!is_open) shape_fill(maze, 1, 1, maze->rows, maze->columns, TILE_WALL);
    for (int row = first - 2; row <= last; row++)
        shape_fill(maze, row, MAX(row - BAND, first), row, MIN(row + BAND, last + 1), TILE_WALL);
    for (int at = first; at < last; at += RUN) {
        const int corner = at + RUN;
        shape_fill(maze, at, at, at, corner, TILE_FLOOR);
        shape_fill(maze, at - 1, corner, at + 1, corner + 1, TILE_FLOOR);
        shape_fill(maze, at, corner, corner, corner, TILE_FLOOR);
        shape_fill(maze, corner, corner - 1, corner + 1, corner + 1, TILE_FLOOR);
    }
    if (!is_open) draw_winding_corridor(maze, first, last);
    const int start = options[BYPASS] ? 2 : first, end = options[BYPASS] ? side : last;
    maze_put(maze, maze_cell(maze, 1, 1), TILE_PLAYER);
    maze_put(maze, maze_cell(maze, start, start), TILE_BOX);
    maze_put(maze, maze_cell(maze, end, end), TILE_TARGET);
}

const Shape shape_staircase = {
    .name = "staircase",
    .summary = "A long walk at each of many turns",
    .least_side = 16,
    .options =
        {[OPEN] = {"open", "1 for open floor in place of the winding corridor", {0, 1}, {0, 0}},
         [BYPASS] = {"bypass",
                     "1 for open floor on which the box can go round the staircase",
                     {0, 1},
                     {0, 0}}},
    .build = build,
};
