#include "gen/disguise.h"

#include "gen/maze/fingerprint.h"
#include "gen/maze/input_file.h"
#include "gen/maze/symmetry.h"

/* A side grows by at most this, so that a file of small traps stays quick to solve. */
enum { MOST_GROWTH = 3 };

/* The second rule is used until this many cells differ. Each such flip can cost a trap its point,
 * so it is kept low. */
enum { FEWEST_FLIPS = 3 };

/* Each flip that is tried costs a search or two. This many cover the classic 20 x 20 grid. */
enum { MOST_FLIPS_TRIED = 400 };

/* The share of cells that the first pass tries to flip. At a half, idle floor becomes noise. */
enum { FLIP_PERCENT = 50 };

/* What a flip must leave alone, cheapest first. A list of its own, as a later trait may not change
 * the tests. */
static const TraitId kept_traits[] = {
    TRAIT_BOX_STUCK, TRAIT_CUT_OFF, TRAIT_DOORWAY,      TRAIT_TURNS,     TRAIT_AWAY,
    TRAIT_STANDS,    TRAIT_TIES,    TRAIT_LONGEST_WALK, TRAIT_TRADE_OFF, TRAIT_REVISIT_LOSS};

typedef enum { KEEP_STATES, KEEP_LIVE_STATES, KEEP_ROUTE } Rule;

typedef struct {
    Maze *maze;
    TraitMeter *meter;
    Solver *solver;
    /* Of the maze before any flip. */
    uint64_t states, live_states;
    Text route;
    int64_t values[G_N_ELEMENTS(kept_traits)];
    Text spare;
} Disguise;

/* Growth would blur what the grid's own shape is for, or put it beyond a trait's reach. */
static bool may_grow_to(const Maze *maze, int rows, int columns) {
    if (maze->rows != maze->columns && rows == columns) return false;
    for (size_t i = 0; i < G_N_ELEMENTS(kept_traits); i++)
        if (trait_fits(kept_traits[i], maze->rows, maze->columns, NULL) &&
            !trait_fits(kept_traits[i], rows, columns, NULL))
            return false;
    return true;
}

static void surround(const Maze *maze, MazeLimits limits, Random *random, Maze *larger) {
    int rows = random_between(random, maze->rows, MIN(maze->rows + MOST_GROWTH, limits.rows));
    int columns =
        random_between(random, maze->columns, MIN(maze->columns + MOST_GROWTH, limits.columns));
    if (!may_grow_to(maze, rows, columns)) {
        rows = maze->rows;
        columns = maze->columns;
    }
    const int down = random_between(random, 0, rows - maze->rows);
    const int across = random_between(random, 0, columns - maze->columns);
    maze_reset(larger, rows, columns, TILE_WALL);
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++)
            maze_put(larger, maze_cell(larger, row + down, column + across),
                     maze_tile(maze, maze_cell(maze, row, column)));
}

/* An impossible maze has an empty route. */
static void find_route(const Disguise *disguise, Text *route) {
    Cost cost;
    route->length = 0;
    solver_route(disguise->solver, disguise->maze, &cost, route);
}

static int64_t kept_value(const Disguise *disguise, size_t index) {
    const TraitId trait = kept_traits[index];
    return trait_fits(trait, disguise->maze->rows, disguise->maze->columns, NULL)
               ? meter_measure(disguise->meter, trait)
               : TRAIT_UNDEFINED;
}

static void note_what_to_keep(Disguise *disguise) {
    meter_load(disguise->meter, disguise->maze);
    disguise->states = meter_hash_states(disguise->meter, STATES_ALL);
    disguise->live_states = meter_hash_states(disguise->meter, STATES_LIVE);
    find_route(disguise, &disguise->route);
    for (size_t i = 0; i < G_N_ELEMENTS(kept_traits); i++)
        disguise->values[i] = kept_value(disguise, i);
}

static bool is_kept(Disguise *disguise, Rule rule) {
    const Text *route = &disguise->route, *found = &disguise->spare;
    meter_load(disguise->meter, disguise->maze);
    if (rule == KEEP_STATES && meter_hash_states(disguise->meter, STATES_ALL) != disguise->states)
        return false;
    if (rule == KEEP_LIVE_STATES &&
        meter_hash_states(disguise->meter, STATES_LIVE) != disguise->live_states)
        return false;
    find_route(disguise, &disguise->spare);
    if (found->length != route->length ||
        (route->length > 0 && memcmp(found->bytes, route->bytes, route->length) != 0))
        return false;
    /* With the same states, each trait of a route is the same; why there is none may not be. */
    if (rule == KEEP_STATES && route->length > 0) return true;
    for (size_t i = 0; i < G_N_ELEMENTS(kept_traits); i++)
        if (kept_value(disguise, i) != disguise->values[i]) return false;
    return true;
}

static bool try_flip(Disguise *disguise, Cell cell, Rule rule) {
    disguise->maze->is_floor[cell] ^= 1;
    if (is_kept(disguise, rule)) return true;
    disguise->maze->is_floor[cell] ^= 1;
    return false;
}

/* Those that hold no piece. */
static GArray *cells_in_random_order(const Maze *maze, Random *random) {
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++) {
            const Cell cell = maze_cell(maze, row, column);
            if (maze_tile(maze, cell) <= TILE_FLOOR) g_array_append_val(cells, cell);
        }
    random_shuffle(random, cells->data, cells->len, sizeof(Cell));
    return g_array_set_size(cells, MIN(cells->len, MOST_FLIPS_TRIED));
}

static void flip_idle_cells(Disguise *disguise, bool has_grown, Random *random) {
    g_autoptr(GArray) cells = cells_in_random_order(disguise->maze, random);
    int flips = 0;
    for (guint i = cells->len; i-- > 0;)
        if (random_percent(random, FLIP_PERCENT) &&
            try_flip(disguise, g_array_index(cells, Cell, i), KEEP_STATES)) {
            g_array_remove_index(cells, i);
            flips++;
        }
    for (guint i = 0; i < cells->len && flips < FEWEST_FLIPS; i++)
        flips += try_flip(disguise, g_array_index(cells, Cell, i), KEEP_LIVE_STATES);
    for (guint i = 0; i < cells->len && flips == 0 && !has_grown; i++)
        flips += try_flip(disguise, g_array_index(cells, Cell, i), KEEP_ROUTE);
}

bool disguise_maze(const Maze *maze, MazeLimits limits, TraitMeter *meter, Solver *solver,
                   Random *random, Maze *disguised) {
    g_assert(maze->rows <= limits.rows && maze->columns <= limits.columns);
    /* Where the limits are unequal, the sides stay as they are: the part's own symmetries fit so.
     */
    const int choices = limits.rows == limits.columns ? SYMMETRY_COUNT : SYMMETRY_TRANSPOSE;
    g_auto(Maze) image = {0};
    symmetry_apply((Symmetry)random_below(random, choices), maze, &image);
    surround(&image, limits, random, disguised);

    Disguise state = {.maze = disguised, .meter = meter, .solver = solver};
    note_what_to_keep(&state);
    flip_idle_cells(&state, maze_cell_count(disguised) > maze_cell_count(&image), random);
    text_free(&state.route);
    text_free(&state.spare);
    return maze_fingerprint_of_all_symmetries(disguised) !=
           maze_fingerprint_of_all_symmetries(maze);
}
