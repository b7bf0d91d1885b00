/* First comes a sweep of the small grids, from the fewest cells up, with the same mazes every time:
 * whatever it finds, every seed finds. A mistake that is too rare for that, or that needs a larger
 * grid, is looked for among changed copies of the maze with a row or a column less. */
#include "gen/search/mutation.h"
#include "gen/traits/traits.h"
#include "maze/stress/shrink.h"
#include "maze/stress/shrink_grid.h"

enum {
    LEAST_CELLS = 3,
    /* Up to 5 x 5, where most mistakes of the catalogue show. Beyond it a sample is too thin. */
    SWEPT_CELLS = 25,
    /* For each size. That is a few thousand runs in all, or some seconds for a program in C. */
    SWEPT_FILES = 40,
    SWEPT_FILES_OF_A_LINE = 2, /* a single row or column has little variety */
    VARIED_FILES = 150,
    MOST_MUTATIONS = 4,
    /* After this many draws that give nothing new, a size is taken to have no more. */
    IDLE_DRAWS = 2000
};

typedef struct {
    Maze *best;
    const MazeBounds *bounds;
    ShrinkTest test_input;
    gpointer context;
    Random random;
    Solver *solver;
    TraitMeter *meter;
    GHashTable *seen;
    int rows, columns; /* of the sweep */
    bool gave_up;
} Finder;

/* False if it made no maze this time. */
typedef bool (*Draw)(Finder *finder, Maze *maze);

static int cells_of(const Maze *maze) { return maze->rows * maze->columns; }

static Cell random_cell(Finder *finder, const Maze *maze) {
    const int index = random_below(&finder->random, cells_of(maze));
    return maze_cell(maze, 1 + index / maze->columns, 1 + index % maze->columns);
}

/* With up to a third of the cells wall, since more leave the box no room. */
static bool draw_afresh(Finder *finder, Maze *maze) {
    maze_reset(maze, finder->rows, finder->columns, TILE_FLOOR);
    for (int walls = random_between(&finder->random, 0, cells_of(maze) / 3); walls > 0; walls--)
        maze_put(maze, random_cell(finder, maze), TILE_WALL);
    for (Tile piece = TILE_PLAYER; piece <= TILE_TARGET; piece++) {
        const Cell cell = random_cell(finder, maze);
        if (maze_tile(maze, cell) != TILE_FLOOR) return false;
        maze_put(maze, cell, piece);
    }
    return true;
}

static bool draw_variation(Finder *finder, Maze *maze) {
    const Axis axis = random_percent(&finder->random, 50) ? AXIS_ROWS : AXIS_COLUMNS;
    const Band band = {axis, random_between(&finder->random, 1, grid_lines(finder->best, axis)), 1};
    const Shove shove = random_percent(&finder->random, 50) ? SHOVE_BACK : SHOVE_ON;
    if (!grid_cut(finder->best, band, shove, maze)) return false;
    g_auto(Maze) changed = {0};
    for (int left = random_between(&finder->random, 1, MOST_MUTATIONS); left > 0; left--) {
        maze_copy(&changed, maze);
        if (mutate(maze, &changed, &finder->random)) maze_copy(maze, &changed);
    }
    return true;
}

/* Mazes that a search cannot tell apart count as one, and so do most of the impossible ones. */
static bool is_new(Finder *finder, const Maze *maze) {
    meter_load(finder->meter, maze);
    const Cell target = meter_measure(finder->meter, TRAIT_SOLVABLE) ? maze->target : 0;
    Random mixer =
        random_fork(random_seeded(meter_hash_states(finder->meter, STATES_ALL)), (uint64_t)target);
    const uint64_t key = random_next(&mixer);
    return g_hash_table_add(finder->seen, g_memdup2(&key, sizeof key));
}

static MazeList *draw_file(Finder *finder, Draw draw) {
    MazeList *file = maze_list_new();
    g_auto(Maze) maze = {0};
    for (int idle = 0, cells = 0;
         idle < IDLE_DRAWS && file_has_room(finder->bounds->limits, file->len, cells); idle++) {
        if (!draw(finder, &maze) || !is_new(finder, &maze) ||
            !bounds_allow(finder->bounds, finder->solver, &maze))
            continue;
        maze_list_add(file, &maze);
        cells += cells_of(&maze);
        idle = 0;
    }
    return file;
}

static bool fails(Finder *finder, const MazeList *mazes, guint first, guint count) {
    if (finder->gave_up) return false;
    g_autoptr(GArray) borrowed = g_array_new(FALSE, FALSE, sizeof(Maze));
    g_array_append_vals(borrowed, maze_list_at(mazes, first), count);
    const ShrinkResult result = finder->test_input(finder->context, borrowed);
    finder->gave_up = result == SHRINK_GIVE_UP;
    return result == INPUT_FAILS;
}

/* Halves a failing file down to one maze. False if it takes several to fail. */
static bool take_failing_maze(Finder *finder, const MazeList *file) {
    guint first = 0;
    for (guint count = file->len; count > 1;) {
        const guint half = count / 2;
        if (fails(finder, file, first, half)) {
            count = half;
            continue;
        }
        first += half;
        count -= half;
        if (!fails(finder, file, first, count)) return false;
    }
    g_autoptr(MazeList) alone = maze_list_new();
    maze_list_add(alone, maze_list_at(file, first));
    finder->gave_up = !shrink(alone, 0, finder->test_input, finder->context);
    maze_copy(finder->best, maze_list_at(alone, 0));
    return true;
}

static bool try_files(Finder *finder, Draw draw, int count) {
    g_hash_table_remove_all(finder->seen);
    while (count-- > 0 && !finder->gave_up) {
        g_autoptr(MazeList) file = draw_file(finder, draw);
        if (file->len == 0) break;
        if (fails(finder, file, 0, file->len) && take_failing_maze(finder, file)) return true;
    }
    return false;
}

/* It takes in the maze's own number of cells, so that ties too end on the same maze. */
static bool sweep(Finder *finder) {
    const MazeLimits limits = finder->bounds->limits;
    for (int cells = LEAST_CELLS; cells <= MIN(cells_of(finder->best), SWEPT_CELLS); cells++)
        for (int rows = 1; rows <= MIN(cells, limits.rows); rows++) {
            if (cells % rows != 0 || cells / rows > limits.columns) continue;
            finder->rows = rows;
            finder->columns = cells / rows;
            const bool is_line = rows == 1 || rows == cells;
            if (try_files(finder, draw_afresh, is_line ? SWEPT_FILES_OF_A_LINE : SWEPT_FILES))
                return true;
        }
    return false;
}

bool find_smaller(Maze *maze, const MazeBounds *bounds, ShrinkTest test_input, gpointer context) {
    g_autoptr(Solver) solver = solver_new();
    g_autoptr(TraitMeter) meter = meter_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Finder finder = {maze,   bounds, test_input,  context, random_seeded(0),
                     solver, meter,  .seen = seen};
    sweep(&finder);
    /* Each success takes off a row or a column, so this ends. */
    while (cells_of(maze) <= TRAIT_QUADRATIC_MAX_CELLS &&
           try_files(&finder, draw_variation, VARIED_FILES))
        continue;
    return !finder.gave_up;
}
