/* Each step tries one small change. One that loses score is kept with a chance that halves for each
 * temperature's worth of loss, and the temperature falls evenly to a quarter.
 *
 * A search rises through stages and never falls back: it first makes for the bounds, and only
 * within them for the trait. */
#include "gen/search/anneal.h"

#include <stdatomic.h>

#include "gen/maze/input_file.h"
#include "gen/search/mutation.h"

/* The numbers in this file were tuned by experiment. Released tests are made with them, so they may
 * not change. */

enum { PROGRESS_EVERY = 256, ONE = 256 /* in fixed point */ };

/* Temperatures are counted in these parts of a point of score. */
enum { TEMPERATURE_UNIT = 256 };

/* How good a maze is in the eyes of the search. */
typedef struct {
    int64_t score;
    int64_t temperature; /* before any cooling: the loss that is accepted half of the time */
} Fitness;

/* Below this score the search is cooler, or a trait with few values would never keep a gain. */
enum { FULL_HEAT_SCORE = 24, FULL_HEAT = TEMPERATURE_UNIT * 3 / 4 };

typedef struct {
    /* The temperature grows by the score divided by this: the further one change can move the
     * trait, the smaller it is. 0 for no growth. */
    int steadiness;
    /* A trait that is the same on nearly all mazes shows no way up. Long routes are where it rises,
     * so the pushes count too, and a point of the trait is worth this many. 0 if they do not. */
    int worth_in_pushes;
} Tuning;

static const Tuning tunings[TRAIT_COUNT] = {
    [TRAIT_PUSHES] = {1024, 0},      [TRAIT_WALKS] = {80, 0},       [TRAIT_MOVES] = {80, 0},
    [TRAIT_LONGEST_WALK] = {256, 0}, [TRAIT_STANDS] = {0, 16},      [TRAIT_TRADE_OFF] = {128, 0},
    [TRAIT_TIES] = {8, 0},           [TRAIT_REVISIT_LOSS] = {0, 4},
};

static int64_t score_of(TraitMeter *meter, TraitId trait, int64_t value) {
    const int worth = tunings[trait].worth_in_pushes;
    return worth ? value * worth + meter_measure(meter, TRAIT_PUSHES) : value;
}

static int64_t temperature_at(TraitId trait, int64_t score) {
    const int steadiness = tunings[trait].steadiness;
    return CLAMP(score, 1, FULL_HEAT_SCORE) * FULL_HEAT / FULL_HEAT_SCORE +
           (steadiness ? MAX(score, 0) * TEMPERATURE_UNIT / steadiness : 0);
}

static Fitness fitness_by_trait(TraitMeter *meter, TraitId trait) {
    const int64_t score = score_of(meter, trait, meter_measure(meter, trait));
    return (Fitness){score, temperature_at(trait, score)};
}

static int64_t miss_of(TraitBound bound, int64_t value) {
    const int64_t miss = MAX(bound.range.low - value, 0) + MAX(value - bound.range.high, 0);
    if (bound.trait != TRAIT_REVISIT_LOSS) return miss;
    /* A maze that cannot do without a revisit is only one way round from any finite loss. */
    return value == TRAIT_SATURATED ? MIN(miss, 1) : miss * 16;
}

/* By how near the maze comes to being within the bounds. */
static Fitness fitness_by_bounds(TraitMeter *meter, const TraitBound *bounds, size_t count) {
    Fitness fitness = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const TraitId trait = bounds[i].trait;
        const int64_t miss = miss_of(bounds[i], meter_measure(meter, trait));
        /* Longer routes help only towards a bound that asks for much. */
        fitness.score += bounds[i].range.low > 1 ? score_of(meter, trait, -miss) : -miss;
        if (miss > 0)
            fitness.temperature += temperature_at(trait, fitness_by_trait(meter, trait).score);
    }
    return fitness;
}

typedef enum { STAGE_OUT_OF_BOUNDS, STAGE_FILTERED_OUT, STAGE_ADMITTED } Stage;

typedef struct {
    const Annealing *annealing;
    TraitMeter *meter;
    Random *random;
    Maze current, changed;
    Stage stage;     /* of `current`, */
    Fitness fitness; /* as is this */
    Maze *best;
    int64_t best_value;
} Search;

bool anneal_fits(TraitId trait, int rows, int columns, GError **error) {
    return trait_fits(trait, rows, columns, error) &&
           ((int64_t)rows * columns <= ANNEAL_MAX_CELLS ||
            FAIL(error, STATUS_UNABLE,
                 "a search takes at most %d cells, and %d x %d is more; use a smaller grid",
                 ANNEAL_MAX_CELLS, rows, columns));
}

static Stage stage_of(const Annealing *annealing, TraitMeter *meter, const Maze *maze) {
    /* The filter comes first, so that it can tell its owner how near a failed search came. */
    const bool passes = !annealing->admit || annealing->admit(annealing->context, maze, meter);
    for (size_t i = 0; i < annealing->bound_count; i++) {
        const TraitBound bound = annealing->bounds[i];
        if (!range_holds(bound.range, meter_measure(meter, bound.trait)))
            return STAGE_OUT_OF_BOUNDS;
    }
    return passes ? STAGE_ADMITTED : STAGE_FILTERED_OUT;
}

static Fitness fitness_in(const Search *search, Stage stage) {
    const Annealing *annealing = search->annealing;
    return stage == STAGE_OUT_OF_BOUNDS
               ? fitness_by_bounds(search->meter, annealing->bounds, annealing->bound_count)
               : fitness_by_trait(search->meter, annealing->trait);
}

/* Goes on from `changed`, which the meter has loaded. */
static void accept_change(Search *search, Stage stage) {
    search->stage = stage;
    search->fitness = fitness_in(search, stage);
    maze_copy(&search->current, &search->changed);
    const int64_t value = meter_measure(search->meter, search->annealing->trait);
    if (stage != STAGE_ADMITTED || value <= search->best_value) return;
    search->best_value = value;
    maze_copy(search->best, &search->changed);
    if (search->annealing->improved)
        search->annealing->improved(search->annealing->context, search->best, value);
}

/* How much score this step may lose. */
static int64_t draw_slack(const Search *search, int64_t step) {
    /* -log2 of a uniform number, taken as straight between the powers of two. */
    const uint64_t bits = random_next(search->random) | 1;
    const int zeros = __builtin_clzll(bits);
    const int64_t halvings = (int64_t)(zeros + 2) * ONE - (int64_t)(bits << zeros >> 55);
    const int64_t warmth = ONE - step * (ONE * 3 / 4) / search->annealing->steps;
    return search->fitness.temperature * warmth / ONE * halvings / ONE / TEMPERATURE_UNIT;
}

/* A change that cuts the end off the route, or opens a way beyond it, is judged fairly only if the
 * target follows. For the pushes alone no other target is better. */
static bool target_follows(const Search *search) {
    const Annealing *annealing = search->annealing;
    return (annealing->trait == TRAIT_PUSHES && !annealing->bound_count && !annealing->admit) ||
           random_percent(search->random, 50);
}

static void take_step(Search *search, int64_t step) {
    maze_copy(&search->changed, &search->current);
    if (!mutate(&search->current, &search->changed, search->random)) return;
    if (target_follows(search)) meter_load_with_furthest_target(search->meter, &search->changed);
    else meter_load(search->meter, &search->changed);
    if (meter_measure(search->meter, search->annealing->trait) == TRAIT_UNDEFINED) return;

    const int64_t least_score = search->fitness.score - draw_slack(search, step);
    const bool is_good_enough = fitness_in(search, search->stage).score >= least_score;
    if (!is_good_enough && search->stage == STAGE_ADMITTED) return;
    const Stage stage = stage_of(search->annealing, search->meter, &search->changed);
    if (stage > search->stage || (stage == search->stage && is_good_enough))
        accept_change(search, stage);
}

static void count_steps(StepCount *count, int64_t steps) {
    if (!count) return;
    const int64_t done = atomic_fetch_add(&count->done, steps) + steps;
    observer_progress(count->observer, count->task, done, count->total);
}

bool anneal(const Annealing *annealing, TraitMeter *meter, Random *random, Maze *maze) {
    Search search = {.annealing = annealing,
                     .meter = meter,
                     .random = random,
                     .best = maze,
                     .best_value = TRAIT_UNDEFINED};
    maze_copy(&search.changed, maze);
    meter_load(meter, &search.changed);
    if (meter_measure(meter, annealing->trait) == TRAIT_UNDEFINED) {
        line_up_pieces(&search.changed, random);
        meter_load(meter, &search.changed);
    }
    accept_change(&search, stage_of(annealing, meter, &search.changed));
    for (int64_t step = 0; step < annealing->steps;) {
        const int64_t steps = MIN(PROGRESS_EVERY, annealing->steps - step);
        for (const int64_t end = step + steps; step < end; step++) take_step(&search, step);
        count_steps(annealing->step_count, steps);
    }
    maze_free(&search.current);
    maze_free(&search.changed);
    meter_load(meter, maze);
    return search.best_value != TRAIT_UNDEFINED;
}
