/* The list of shapes, and what drawing a maze comes to for any of them. */
#include "gen/shapes/shape.h"

#include <string.h>

/* ---- The two plainest shapes. In `scatter`, each cell is a wall by its own chance. `empty` has
 * the most states for a search, and the most tied routes. */

enum { WALLS };

static void build_scatter(Maze *maze, const int *options, Random *random) {
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++)
            maze->is_floor[maze_cell(maze, row, column)] = !random_percent(random, options[WALLS]);
}

const Shape shape_scatter = {
    .name = "scatter",
    .summary = "Walls scattered at random",
    .options = {[WALLS] = {"walls", "Per cent of cells that are wall", {0, 100}, {10, 30}}},
    .build = build_scatter,
};

static void build_empty(Maze *maze, const int *options, Random *random) {
    /* A draw that is made for nothing would move the pieces of every plan without a rim. */
    if (options[WALLS] == 0) return;
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++)
            if (row == 1 || row == maze->rows || column == 1 || column == maze->columns)
                maze->is_floor[maze_cell(maze, row, column)] =
                    !random_percent(random, options[WALLS]);
}

const Shape shape_empty = {
    .name = "empty",
    .summary = "No walls, or only some in the first and last row and column",
    .options =
        {[WALLS] = {"rim", "Per cent of the outermost cells that are wall", {0, 100}, {0, 0}}},
    .build = build_empty,
};

/* ---- All shapes */

// clang-format off
#define FOR_EACH_SHAPE(DO) \
    DO(scatter) \
    DO(empty) \
    DO(labyrinth) \
    DO(rooms) \
    DO(corridor) \
    DO(spiral) \
    DO(comb) \
    DO(rings) \
    DO(snake) \
    DO(staircase)
// clang-format on

#define DECLARE_SHAPE(name) extern const Shape shape_##name;
#define LIST_SHAPE(name) &shape_##name,
FOR_EACH_SHAPE(DECLARE_SHAPE)
const Shape *const shapes[] = {FOR_EACH_SHAPE(LIST_SHAPE) NULL};

const Shape *shape_named(const char *name) {
    const Shape *const *shape = shapes;
    while (*shape && strcmp((*shape)->name, name) != 0) shape++;
    return *shape;
}

int shape_option_index(const Shape *shape, const char *name) {
    for (int i = 0; shape->options[i].name; i++)
        if (strcmp(shape->options[i].name, name) == 0) return i;
    return -1;
}

ShapeSettings shape_settings(const Shape *shape, Range rows, Range columns) {
    ShapeSettings settings = {.shape = shape, .rows = rows, .columns = columns};
    for (int i = 0; shape->options[i].name; i++) settings.options[i] = shape->options[i].fallback;
    return settings;
}

static bool is_vacant(const Maze *maze, Cell cell) {
    return maze->is_floor[cell] && cell != maze->player && cell != maze->box &&
           cell != maze->target;
}

/* Guessing finds a cell at once on most grids; counting settles those that are nearly all wall. */
static bool place_piece(Maze *maze, Cell *piece, Random *random) {
    enum { GUESSES = 16 };
    const Cell cells = (Cell)maze_cell_count(maze);
    for (int guess = 0; guess < GUESSES && !*piece; guess++) {
        const Cell cell = random_below(random, cells);
        if (is_vacant(maze, cell)) *piece = cell;
    }
    if (*piece) return true;
    int vacant = 0;
    for (Cell cell = 0; cell < cells; cell++) vacant += is_vacant(maze, cell);
    if (vacant == 0) return false;
    Cell cell = 0;
    for (int left = random_between(random, 1, vacant); left > 0;) left -= is_vacant(maze, ++cell);
    *piece = cell;
    return true;
}

bool shape_draw(const ShapeSettings *settings, Random *random, Maze *maze) {
    const Shape *shape = settings->shape;
    const int rows = random_in(random, settings->rows);
    const int columns = random_in(random, settings->columns);
    if (MIN(rows, columns) < shape->least_side) return false;
    /* The options share one draw, so that giving a shape another option changes no old maze. */
    const Random for_options = random_seeded(random_next(random));
    int options[SHAPE_MAX_OPTIONS] = {0};
    for (int i = 0; shape->options[i].name; i++) {
        Random for_option = random_fork(for_options, (uint64_t)i);
        options[i] = random_in(&for_option, settings->options[i]);
    }
    maze_reset(maze, rows, columns, TILE_FLOOR);
    shape->build(maze, options, random);
    return place_piece(maze, &maze->box, random) && place_piece(maze, &maze->target, random) &&
           place_piece(maze, &maze->player, random);
}

void shape_fill(Maze *maze, int top, int left, int bottom, int right, Tile tile) {
    const int first_row = MAX(MIN(top, bottom), 1), last_row = MIN(MAX(top, bottom), maze->rows);
    const int first = MAX(MIN(left, right), 1), last = MIN(MAX(left, right), maze->columns);
    for (int row = first_row; row <= last_row; row++)
        for (int column = first; column <= last; column++)
            maze->is_floor[maze_cell(maze, row, column)] = tile != TILE_WALL;
}
