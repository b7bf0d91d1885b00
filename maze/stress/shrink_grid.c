#include "maze/stress/shrink_grid.h"

#include <stdlib.h>

static int line_of(const Maze *maze, Cell cell, Axis axis) {
    return axis == AXIS_ROWS ? maze_row(maze, cell) : maze_column(maze, cell);
}

static bool band_holds(Band band, int line) {
    return line >= band.first && line < band.first + band.count;
}

bool band_has_piece(const Maze *maze, Band band) {
    for (Tile piece = TILE_PLAYER; piece <= TILE_TARGET; piece++)
        if (band_holds(band, line_of(maze, maze_piece(maze, piece), band.axis))) return true;
    return false;
}

/* Where a cell lies after the cut; 0 if it is shoved off the grid. */
static Cell cell_after(const Maze *maze, Cell cell, Band band, Shove shove, const Maze *cut) {
    int line = line_of(maze, cell, band.axis);
    if (band_holds(band, line)) line = band.first - (shove == SHOVE_BACK);
    else if (line > band.first) line -= band.count;
    if (line < 1 || line > grid_lines(cut, band.axis)) return 0;
    return band.axis == AXIS_ROWS ? maze_cell(cut, line, maze_column(maze, cell))
                                  : maze_cell(cut, maze_row(maze, cell), line);
}

/* The floor cell nearest to `cell` in its line that holds no piece; 0 if there is none. */
static Cell free_cell_near(const Maze *maze, Cell cell, Axis axis) {
    const int step = maze_step(maze, axis == AXIS_ROWS ? EAST : SOUTH);
    const Axis along = axis == AXIS_ROWS ? AXIS_COLUMNS : AXIS_ROWS;
    const int place = line_of(maze, cell, along), length = grid_lines(maze, along);
    for (int by = 1; by < length; by++) {
        if (place + by <= length && maze_tile(maze, cell + by * step) == TILE_FLOOR)
            return cell + by * step;
        if (place - by >= 1 && maze_tile(maze, cell - by * step) == TILE_FLOOR)
            return cell - by * step;
    }
    return 0;
}

bool grid_cut(const Maze *maze, Band band, Shove shove, Maze *cut) {
    if (band.count >= grid_lines(maze, band.axis)) return false;
    maze_reset(cut, maze->rows - (band.axis == AXIS_ROWS ? band.count : 0),
               maze->columns - (band.axis == AXIS_COLUMNS ? band.count : 0), TILE_WALL);
    for (Cell cell = 0; cell < (Cell)maze_cell_count(maze); cell++)
        if (maze->is_floor[cell] && !band_holds(band, line_of(maze, cell, band.axis)))
            cut->is_floor[cell_after(maze, cell, band, shove, cut)] = 1;
    for (Tile piece = TILE_PLAYER; piece <= TILE_TARGET; piece++) {
        Cell cell = cell_after(maze, maze_piece(maze, piece), band, shove, cut);
        if (cell && maze_tile(cut, cell) > TILE_FLOOR) cell = free_cell_near(cut, cell, band.axis);
        if (!cell) return false;
        maze_put(cut, cell, piece);
    }
    return true;
}

static Cell cell_in_reading_order(const Maze *maze, int index) {
    return maze_cell(maze, 1 + index / maze->columns, 1 + index % maze->columns);
}

bool grid_clear(const Maze *maze, int first, int count, Maze *cleared) {
    const int end = first + count;
    while (first < end && maze->is_floor[cell_in_reading_order(maze, first)]) first++;
    if (first == end) return false;
    maze_copy(cleared, maze);
    for (; first < end; first++) cleared->is_floor[cell_in_reading_order(maze, first)] = 1;
    return true;
}

static int gap(const Maze *maze, Cell a, Cell b) {
    return abs(maze_row(maze, a) - maze_row(maze, b)) +
           abs(maze_column(maze, a) - maze_column(maze, b));
}

static int spread(const Maze *maze) {
    return gap(maze, maze->player, maze->box) + gap(maze, maze->box, maze->target) +
           gap(maze, maze->target, maze->player);
}

bool grid_gather(const Maze *maze, Tile piece, Direction direction, Maze *moved) {
    const Cell next = maze_piece(maze, piece) + maze_step(maze, direction);
    if (maze_tile(maze, next) != TILE_FLOOR) return false;
    maze_copy(moved, maze);
    maze_put(moved, next, piece);
    return spread(moved) < spread(maze);
}

bool grid_least(const Maze *maze, Maze *least) {
    const bool is_row = maze->columns >= 3;
    if (maze->rows * maze->columns == 3 || (!is_row && maze->rows < 3)) return false;
    maze_reset(least, is_row ? 1 : 3, is_row ? 3 : 1, TILE_FLOOR);
    const int step = maze_step(least, is_row ? EAST : SOUTH);
    least->player = maze_cell(least, 1, 1);
    least->box = least->player + step;
    least->target = least->box + step;
    return true;
}
