#include "gen/anneal/mutation.h"

#include <string.h>

typedef struct {
    int row, column;
} Spot;

static Spot spot_anywhere(const Maze *maze, Random *random) {
    const int row = random_between(random, 1, maze->rows);
    return (Spot){row, random_between(random, 1, maze->columns)};
}

static Spot spot_near(const Maze *maze, Spot spot, int reach, Random *random) {
    const int row = random_between(random, MAX(spot.row - reach, 1), MIN(spot.row + reach, maze->rows));
    return (Spot){row, random_between(random, MAX(spot.column - reach, 1),
                                      MIN(spot.column + reach, maze->columns))};
}

static Cell spot_cell(const Maze *maze, Spot spot) { return maze_cell(maze, spot.row, spot.column); }

static void flip_cells(Maze *maze, int count, Random *random) {
    Spot spot = spot_anywhere(maze, random);
    for (int i = 0; i < count; i++) {
        maze->is_floor[spot_cell(maze, spot)] ^= 1;
        spot = spot_near(maze, spot, 1, random);
    }
}

static void move_piece(Maze *maze, Random *random) {
    const Tile piece = (Tile)random_between(random, TILE_PLAYER, TILE_TARGET);
    const Cell from = maze_piece(maze, piece);
    const Spot old = {maze_row(maze, from), maze_column(maze, from)};
    const Spot spot =
        random_percent(random, 50) ? spot_anywhere(maze, random) : spot_near(maze, old, 2, random);
    maze_put(maze, spot_cell(maze, spot), piece);
}

static bool has_its_pieces(const Maze *maze) {
    return maze->is_floor[maze->player] && maze->is_floor[maze->box] &&
           maze->is_floor[maze->target] && maze->player != maze->box &&
           maze->player != maze->target && maze->box != maze->target;
}

bool mutate(const Maze *maze, Maze *changed, Random *random) {
    if (random_percent(random, 10)) move_piece(changed, random);
    else flip_cells(changed, random_between(random, 1, 4), random);
    return has_its_pieces(changed) && !maze_equal(maze, changed);
}

void line_up_pieces(Maze *maze, Random *random) {
    const bool is_across = maze->columns >= 3;
    if (!is_across && maze->rows < 3) return;
    const int row = random_between(random, 1, maze->rows - (is_across ? 0 : 2));
    const int column = random_between(random, 1, maze->columns - (is_across ? 2 : 0));
    const int step = maze_step(maze, is_across ? EAST : SOUTH);
    for (Tile piece = TILE_PLAYER; piece <= TILE_TARGET; piece++)
        maze_put(maze, maze_cell(maze, row, column) + (int)(piece - TILE_PLAYER) * step, piece);
}
