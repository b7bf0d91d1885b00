/* The shapes that are made of long passages. The first two are one passage each, and share its
 * width, the gaps in its walls, and the rubble on its floor. */
#include "gen/shapes/shape.h"

enum { PASSAGE_WIDTH, PASSAGE_GAPS, PASSAGE_WALLS };

// clang-format off
#define PASSAGE_OPTIONS \
    [PASSAGE_WIDTH] = {"width", "Cells from wall to wall", {1, 1000}, {2, 3}}, \
    [PASSAGE_GAPS] = {"gaps", "Per cent of its walls that are opened", {0, 100}, {0, 0}}, \
    [PASSAGE_WALLS] = {"walls", "Per cent of its floor that becomes wall", {0, 100}, {0, 0}}
// clang-format on

/* Applies `gaps` and `walls`. */
static void passage_roughen(Maze *maze, const int *options, Random *random) {
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++) {
            uint8_t *is_floor = &maze->is_floor[maze_cell(maze, row, column)];
            if (random_percent(random, options[*is_floor ? PASSAGE_WALLS : PASSAGE_GAPS]))
                *is_floor = !*is_floor;
        }
}

/* ---- corridor. One corridor that winds to and fro down the grid. */

static void build_corridor(Maze *maze, const int *options, Random *random) {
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
    .build = build_corridor,
};

/* ---- spiral. One corridor that winds clockwise from the north-west corner to the middle. */

static void build_spiral(Maze *maze, const int *options, Random *random) {
    const int pitch = options[PASSAGE_WIDTH] + 1;
    /* One unbroken wall, each stretch of which becomes a side of what is left to enclose. */
    int top = 0, left = 0, bottom = maze->rows + 1, right = maze->columns + 1;
    while (bottom - top > pitch + 1 && right - left > pitch) {
        top += pitch;
        right -= pitch;
        shape_fill(maze, top, left, top, right, TILE_WALL);
        if (bottom - top <= pitch || right - left <= 1) break;
        bottom -= pitch;
        shape_fill(maze, top, right, bottom, right, TILE_WALL);
        if (right - left <= pitch || bottom - top <= 1) break;
        left += pitch;
        shape_fill(maze, bottom, left, bottom, right, TILE_WALL);
        if (bottom - top <= pitch || right - left <= 1) break;
        shape_fill(maze, top + pitch, left, bottom, left, TILE_WALL);
    }
    passage_roughen(maze, options, random);
}

const Shape shape_spiral = {
    .name = "spiral",
    .summary = "A corridor that winds to the middle",
    .options = {PASSAGE_OPTIONS},
    .build = build_spiral,
};

/* ---- comb. A hall along the north edge, and a long tooth below every second column. The box can
 * be pushed down each tooth, where a search for the way behind it floods the whole grid in vain. */

enum { JOINED };
enum { HALL_ROWS = 3 };

static void build_comb(Maze *maze, const int *options, Random *random) {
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
    .build = build_comb,
};

/* ---- rings. Nested loops one cell wide, cut across by straight spokes. The box can turn only
 * where a spoke meets a ring, and the way round it is as long as the distance between spokes. */

enum { SPOKES, BREAKS };

static void draw_ring_wall(Maze *maze, int inset) {
    const int first = 1 + inset, bottom = maze->rows - inset, right = maze->columns - inset;
    shape_fill(maze, first, first, first, right, TILE_WALL);
    shape_fill(maze, bottom, first, bottom, right, TILE_WALL);
    shape_fill(maze, first, first, bottom, first, TILE_WALL);
    shape_fill(maze, first, right, bottom, right, TILE_WALL);
}

static void build_rings(Maze *maze, const int *options, Random *random) {
    for (int inset = 1; 2 * inset < MIN(maze->rows, maze->columns); inset += 2)
        draw_ring_wall(maze, inset);
    for (int spoke = 0; spoke < options[SPOKES]; spoke++) {
        const int row = random_between(random, 1, maze->rows);
        const int column = random_between(random, 1, maze->columns);
        shape_fill(maze, row, 1, row, maze->columns, TILE_FLOOR);
        shape_fill(maze, 1, column, maze->rows, column, TILE_FLOOR);
    }
    for (int wall = 0; wall < options[BREAKS]; wall++) {
        const int row = random_between(random, 1, maze->rows);
        const int column = random_between(random, 1, maze->columns);
        shape_fill(maze, row, column, row, column, TILE_WALL);
    }
}

const Shape shape_rings = {
    .name = "rings",
    .summary = "Nested loops, joined by spokes",
    .options =
        {[SPOKES] = {"spokes", "Rows, and as many columns, that are cleared", {0, 2000}, {2, 4}},
         [BREAKS] = {"breaks", "Cells that are then made wall", {0, 1000000}, {0, 0}}},
    .build = build_rings,
};
