#include "gen/search/mutation.h"

/* A patch this large holds a whole turning place, so that one change can move it. */
enum { PATCH_SIDE = 6 };

typedef struct {
    int row, column;
} Spot;

/* Both corners are included. */
typedef struct {
    Spot first, last;
} Patch;

static Cell spot_cell(const Maze *maze, Spot spot) {
    return maze_cell(maze, spot.row, spot.column);
}

static Spot spot_of(const Maze *maze, Cell cell) {
    return (Spot){maze_row(maze, cell), maze_column(maze, cell)};
}

static Spot spot_within(const Maze *maze, int row, int column) {
    return (Spot){CLAMP(row, 1, maze->rows), CLAMP(column, 1, maze->columns)};
}

static Spot spot_anywhere(const Maze *maze, Random *random) {
    const int row = random_between(random, 1, maze->rows);
    return (Spot){row, random_between(random, 1, maze->columns)};
}

static Spot spot_near(const Maze *maze, Spot spot, int reach, Random *random) {
    const int row = spot.row + random_between(random, -reach, reach);
    return spot_within(maze, row, spot.column + random_between(random, -reach, reach));
}

static Patch patch_anywhere(const Maze *maze, int longest_side, Random *random) {
    const Spot middle = spot_anywhere(maze, random);
    const int rows = random_between(random, 1, longest_side);
    const int columns = random_between(random, 1, longest_side);
    const int top = middle.row - rows / 2, left = middle.column - columns / 2;
    return (Patch){spot_within(maze, top, left),
                   spot_within(maze, top + rows - 1, left + columns - 1)};
}

static bool patch_holds(Patch patch, Spot spot) {
    return patch.first.row <= spot.row && spot.row <= patch.last.row &&
           patch.first.column <= spot.column && spot.column <= patch.last.column;
}

static void flip_cells(Maze *maze, Random *random) {
    Spot spot = spot_anywhere(maze, random);
    for (int left = random_between(random, 1, 4); left > 0; left--) {
        maze->is_floor[spot_cell(maze, spot)] ^= 1;
        spot = spot_near(maze, spot, 1, random);
    }
}

static void move_piece(Maze *maze, Random *random) {
    const Tile piece = (Tile)random_between(random, TILE_PLAYER, TILE_TARGET);
    const Spot old = spot_of(maze, maze_piece(maze, piece));
    const Spot spot =
        random_percent(random, 50) ? spot_anywhere(maze, random) : spot_near(maze, old, 2, random);
    maze_put(maze, spot_cell(maze, spot), piece);
}

/* Each cell takes after its neighbour, so the corridors that lead into the patch stretch or shrink
 * and stay whole. No flip of a few cells can do that. */
static void slide_patch(const Maze *maze, Maze *changed, int longest_side, Random *random) {
    const Patch patch = patch_anywhere(maze, longest_side, random);
    const int step = maze_step(maze, (Direction)random_below(random, DIRECTION_COUNT));
    for (int row = patch.first.row; row <= patch.last.row; row++)
        for (int column = patch.first.column; column <= patch.last.column; column++) {
            const Cell cell = maze_cell(maze, row, column);
            changed->is_floor[cell] = maze->is_floor[cell - step];
        }
    for (Tile piece = TILE_PLAYER; piece <= TILE_TARGET; piece++) {
        const Cell cell = maze_piece(maze, piece) + step;
        if (patch_holds(patch, spot_of(maze, cell))) maze_put(changed, cell, piece);
    }
}

/* Mirrors its walls one way, the other or both. */
static void mirror_patch(const Maze *maze, Maze *changed, Random *random) {
    const Patch patch = patch_anywhere(maze, PATCH_SIDE, random);
    const int ways = random_between(random, 1, 3);
    for (int row = patch.first.row; row <= patch.last.row; row++)
        for (int column = patch.first.column; column <= patch.last.column; column++) {
            const Spot image = {ways & 1 ? patch.first.row + patch.last.row - row : row,
                                ways & 2 ? patch.first.column + patch.last.column - column
                                         : column};
            changed->is_floor[maze_cell(maze, row, column)] =
                maze->is_floor[spot_cell(maze, image)];
        }
}

static bool has_its_pieces(const Maze *maze) {
    return maze->is_floor[maze->player] && maze->is_floor[maze->box] &&
           maze->is_floor[maze->target] && maze->player != maze->box &&
           maze->player != maze->target && maze->box != maze->target;
}

/* The shares were tuned by experiment. Released tests are made with them, so they may not change.
 */
bool mutate(const Maze *maze, Maze *changed, Random *random) {
    const int percent = random_below(random, 100);
    if (percent < 45) flip_cells(changed, random);
    else if (percent < 82) slide_patch(maze, changed, PATCH_SIDE, random);
    else if (percent < 87) slide_patch(maze, changed, MAX(maze->rows, maze->columns), random);
    else if (percent < 93) mirror_patch(maze, changed, random);
    else move_piece(changed, random);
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
