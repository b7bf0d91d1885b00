#include "tests/support/worst_cases.h"

enum { RUN = 3, MARGIN = 4, BAND = 2 * RUN };

static void fill(Maze *maze, int top, int left, int bottom, int right, Tile tile) {
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            maze_put(maze, maze_cell(maze, row, column), tile);
}

static void draw_winding_corridor(Maze *maze, int first, int last) {
    const int side = maze->columns;
    int row = 1;
    fill(maze, 1, 1, 1, side, TILE_FLOOR);
    fill(maze, 1, first - 1, first, first - 1, TILE_FLOOR);
    for (; row + BAND + 4 < side; row += 2) {
        const int left = row + BAND + 3, link = row % 4 == 1 ? side : left;
        fill(maze, row + 1, link, row + 1, link, TILE_FLOOR);
        fill(maze, row + 2, left, row + 2, side, TILE_FLOOR);
    }
    fill(maze, row, side, last, side, TILE_FLOOR);
    fill(maze, last, last, last, side, TILE_FLOOR);
}

void draw_staircase(Maze *maze, int side, Staircase kind) {
    const int first = MARGIN + 1, last = first + (side - 2 * MARGIN - 1) / RUN * RUN;
    maze_reset(maze, side, side, kind == STAIRCASE_IN_WALLS ? TILE_WALL : TILE_FLOOR);
    for (int row = first - 2; row <= last; row++)
        fill(maze, row, row - BAND < first ? first : row - BAND, row,
             row + BAND > last + 1 ? last + 1 : row + BAND, TILE_WALL);
    for (int at = first; at < last; at += RUN) {
        const int corner = at + RUN;
        fill(maze, at, at, at, corner, TILE_FLOOR);
        fill(maze, at - 1, corner, at + 1, corner + 1, TILE_FLOOR);
        fill(maze, at, corner, corner, corner, TILE_FLOOR);
        fill(maze, corner, corner - 1, corner + 1, corner + 1, TILE_FLOOR);
    }
    if (kind == STAIRCASE_IN_WALLS) draw_winding_corridor(maze, first, last);
    const int start = kind == STAIRCASE_AS_DECOY ? 2 : first;
    const int end = kind == STAIRCASE_AS_DECOY ? side : last;
    maze_put(maze, maze_cell(maze, 1, 1), TILE_PLAYER);
    maze_put(maze, maze_cell(maze, start, start), TILE_BOX);
    maze_put(maze, maze_cell(maze, end, end), TILE_TARGET);
}
