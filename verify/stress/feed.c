#include "verify/stress/feed.h"

#include "gen/maze/symmetry.h"
#include "gen/search/anneal.h"
#include "gen/search/mutation.h"
#include "gen/shapes/shape.h"

/* A file ends at about FILE_CELLS, 15 classic mazes, so that a right program has time for it. */
enum { FILE_CELLS = 6000, DRAWS = 6, NEIGHBOURS = 8, FULL = G_MAXINT };

typedef struct {
    void (*add)(Feed *feed);
    int least_side, most_side;
    TraitId trait; /* for the searches, as is the next */
    int steps;
} Recipe;

struct Feed {
    const Recipe *recipe;
    Random random;
    MazeLimits limits;
    const MazeList *known;
    guint next_known;
    TraitMeter *meter;
    Maze maze;
    MazeList *waiting; /* made, but not yet given */
    int64_t waiting_cells;
};

static void offer(Feed *feed, const Maze *maze) {
    if (maze->rows > feed->limits.rows || maze->columns > feed->limits.columns) return;
    maze_list_add(feed->waiting, maze);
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

Feed *feed_new(guint index, uint64_t seed, MazeLimits limits, const MazeList *known) {
    Feed *feed = g_new(Feed, 1);
    *feed = (Feed){.recipe = &recipes[index],
                   .random = random_fork(random_seeded(seed), index),
                   .limits = limits,
                   .known = known,
                   .meter = meter_new(),
                   .waiting = maze_list_new()};
    return feed;
}

void feed_free(Feed *feed) {
    meter_free(feed->meter);
    maze_free(&feed->maze);
    g_array_unref(feed->waiting);
    g_free(feed);
}

static bool has_a_file(const Feed *feed) {
    return feed->waiting->len >= feed->limits.mazes || feed->waiting_cells >= FILE_CELLS;
}

MazeList *feed_next(Feed *feed) {
    const int rounds = feed->recipe->add == add_climbed ? 1 : FILE_CELLS;
    for (int round = 0; round < rounds && !has_a_file(feed); round++) feed->recipe->add(feed);
    MazeList *file = maze_list_new();
    int64_t cells = 0;
    while (file->len < MIN(feed->waiting->len, feed->limits.mazes) && cells < FILE_CELLS) {
        const Maze *maze = maze_list_at(feed->waiting, file->len);
        cells += (int64_t)maze->rows * maze->columns;
        maze_list_add(file, maze);
    }
    g_array_remove_range(feed->waiting, 0, file->len);
    feed->waiting_cells -= cells;
    return file;
}
