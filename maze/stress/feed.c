#include "maze/stress/feed.h"

#include "gen/maze/symmetry.h"
#include "gen/search/anneal.h"
#include "gen/search/mutation.h"
#include "gen/shapes/shape.h"

enum {
    DRAWS = 6,      /* tries at a solvable maze */
    NEIGHBOURS = 8, /* changed copies of a maze: one in each symmetry */
    FULL = G_MAXINT,
    /* The most work for one file that gives no maze, as when a group allows few. A step of a
     * search counts as one, and a drawn maze as DRAWS. */
    IDLE_STEPS = 20000
};

typedef struct {
    void (*add)(Feed *feed);
    int least_side, most_side;
    TraitId trait; /* for the searches, as is the next */
    int steps;
} Recipe;

struct Feed {
    const Recipe *recipe;
    Random random;
    const MazeBounds *bounds;
    MazeLimits limits;
    Solver *solver;
    const MazeList *known;
    guint next_known;
    TraitMeter *meter;
    Maze maze;
    MazeList *waiting; /* made, but not yet given */
    int64_t waiting_cells;
};

/* Few drawn mazes would meet a bound such as "no inner walls" by chance. */
static void thin_walls(Feed *feed, Maze *maze, RequiredTrait trait, int margin) {
    const Requirement most = feed->bounds->require.of[trait];
    if (!most.is_given) return;
    int left = (int)count_walls(maze, margin), spare = left - (int)MIN(most.high, left);
    for (int row = 1 + margin; row <= maze->rows - margin; row++)
        for (int column = 1 + margin; column <= maze->columns - margin && spare > 0; column++) {
            const Cell cell = maze_cell(maze, row, column);
            if (maze->is_floor[cell] || random_below(&feed->random, left--) >= spare) continue;
            maze_put(maze, cell, TILE_FLOOR);
            spare--;
        }
}

static void offer(Feed *feed, const Maze *maze) {
    g_auto(Maze) thinned = {0};
    maze_copy(&thinned, maze);
    thin_walls(feed, &thinned, REQUIRE_INNER_WALLS, 1);
    thin_walls(feed, &thinned, REQUIRE_WALLS, 0);
    if (!bounds_allow(feed->bounds, feed->solver, &thinned)) return;
    maze_list_add(feed->waiting, &thinned);
    feed->waiting_cells += (int64_t)maze->rows * maze->columns;
}

static Range sides(const Recipe *recipe, int limit) {
    return (Range){MIN(recipe->least_side, limit), MIN(recipe->most_side, limit)};
}

/* Half are scattered walls, which have the most variety; few have none or nearly all. */
static bool draw(Feed *feed) {
    int shape_count = 0;
    while (shapes[shape_count]) shape_count++;
    const Shape *scatter = shape_named("scatter");
    const Shape *shape = random_percent(&feed->random, 50)
                             ? scatter
                             : shapes[random_below(&feed->random, shape_count)];
    ShapeSettings settings = shape_settings(shape, sides(feed->recipe, feed->limits.rows),
                                            sides(feed->recipe, feed->limits.columns));
    if (shape == scatter) settings.options[shape_option_index(shape, "walls")] = (Range){0, 35};
    return shape_draw(&settings, &feed->random, &feed->maze);
}

static bool is_solvable(Feed *feed, const Maze *maze) {
    meter_load(feed->meter, maze);
    return meter_measure(feed->meter, TRAIT_SOLVABLE);
}

/* Most drawn mazes are impossible, and those show few mistakes. */
static void add_drawn(Feed *feed) {
    for (int left = DRAWS; left-- > 0;)
        if (draw(feed) && (left == 0 || is_solvable(feed, &feed->maze))) {
            offer(feed, &feed->maze);
            return;
        }
}

/* A mistake often depends on the order in which a program tries the directions. */
static void add_family(Feed *feed, const Maze *maze) {
    g_auto(Maze) image = {0}, changed = {0};
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        symmetry_apply(symmetry, maze, &image);
        offer(feed, &image);
    }
    for (int i = 0; i < NEIGHBOURS; i++) {
        symmetry_apply((Symmetry)(i % SYMMETRY_COUNT), maze, &image);
        maze_copy(&changed, &image);
        if (mutate(&image, &changed, &feed->random)) offer(feed, &changed);
    }
}

static void add_known(Feed *feed) {
    if (feed->known->len == 0) return;
    add_family(feed, maze_list_at(feed->known, feed->next_known++ % feed->known->len));
}

static void search(Feed *feed, TraitId trait) {
    /* A revisit that is needed is common. One that only saves pushes is what is rare. */
    const TraitBound finite = {TRAIT_REVISIT_LOSS, {0, TRAIT_SATURATED - 1}};
    const Annealing annealing = {.trait = trait,
                                 .steps = feed->recipe->steps,
                                 .bounds = &finite,
                                 .bound_count = trait == finite.trait};
    anneal(&annealing, feed->meter, &feed->random, &feed->maze);
    add_family(feed, &feed->maze);
}

static void add_searched(Feed *feed) {
    const TraitId trait = feed->recipe->trait == TRAIT_COUNT
                              ? (TraitId)random_between(&feed->random, TRAIT_PUSHES, TRAIT_STATES)
                              : feed->recipe->trait;
    if (draw(feed)) search(feed, trait);
}

/* Goes on from its last maze, so that it climbs for as long as stress runs. */
static void add_climbed(Feed *feed) {
    if (feed->maze.target || draw(feed)) search(feed, feed->recipe->trait);
    else maze_free(&feed->maze);
}

static const Recipe recipes[] = {
    {add_drawn, 1, 5, TRAIT_COUNT, 0},           {add_drawn, 3, 8, TRAIT_COUNT, 0},
    {add_searched, 3, 6, TRAIT_COUNT, 300},      {add_searched, 5, 7, TRAIT_REVISIT_LOSS, 2000},
    {add_drawn, 1, 20, TRAIT_COUNT, 0},          {add_searched, 7, 12, TRAIT_COUNT, 1000},
    {add_drawn, 1, FULL, TRAIT_COUNT, 0},        {add_drawn, FULL, FULL, TRAIT_COUNT, 0},
    {add_known, 0, 0, TRAIT_COUNT, 0},           {add_climbed, 20, 20, TRAIT_MOVES, 4000},
    {add_climbed, 20, 20, TRAIT_PUSHES, 4000},   {add_climbed, 20, 20, TRAIT_LONGEST_WALK, 1000},
    {add_climbed, 20, 20, TRAIT_TRADE_OFF, 300}, {add_climbed, 20, 20, TRAIT_AWAY, 1000},
};

guint feed_count(void) { return G_N_ELEMENTS(recipes); }

Feed *feed_new(guint index, uint64_t seed, const MazeBounds *bounds, const MazeList *known) {
    Feed *feed = g_new(Feed, 1);
    *feed = (Feed){.recipe = &recipes[index],
                   .random = random_fork(random_seeded(seed), index),
                   .bounds = bounds,
                   .limits = bounds->limits,
                   .solver = solver_new(),
                   .known = known,
                   .meter = meter_new(),
                   .waiting = maze_list_new()};
    return feed;
}

void feed_free(Feed *feed) {
    meter_free(feed->meter);
    solver_free(feed->solver);
    maze_free(&feed->maze);
    g_array_unref(feed->waiting);
    g_free(feed);
}

static bool has_a_file(const Feed *feed) {
    return !file_has_room(feed->limits, feed->waiting->len, feed->waiting_cells);
}

MazeList *feed_next(Feed *feed) {
    for (int idle = 0; idle < IDLE_STEPS && !has_a_file(feed);) {
        const guint before = feed->waiting->len;
        feed->recipe->add(feed);
        if (feed->recipe->add == add_climbed) break;
        if (feed->waiting->len == before) idle += MAX(feed->recipe->steps, DRAWS);
    }
    MazeList *file = maze_list_new();
    int64_t cells = 0;
    while (file->len < feed->waiting->len && file_has_room(feed->limits, file->len, cells)) {
        const Maze *maze = maze_list_at(feed->waiting, file->len);
        cells += (int64_t)maze->rows * maze->columns;
        maze_list_add(file, maze);
    }
    g_array_remove_range(feed->waiting, 0, file->len);
    feed->waiting_cells -= cells;
    return file;
}
