/* Each step tries one small change. One that loses score is kept with a chance that halves for each
 * temperature's worth of loss, and the temperature falls evenly to a quarter.
 *
 * A search rises through stages and never falls back: it first makes for the bounds, and only
 * within them for the trait. */
#include "gen/anneal.h"

#include <stdatomic.h>

#include "checker/batch/input_file.h"
#include "gen/anneal/mutation.h"
#include "gen/anneal/standing.h"

enum { PROGRESS_EVERY = 256, ONE = 256 /* in fixed point */ };

typedef enum { STAGE_OUT_OF_BOUNDS, STAGE_FILTERED_OUT, STAGE_ADMITTED } Stage;

typedef struct {
    const Annealing *annealing;
    Gauge *gauge;
    Random *random;
    Maze current, changed;
    Stage stage;       /* of `current`, */
    Standing standing; /* as is this */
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

static Stage stage_of(const Annealing *annealing, Gauge *gauge, const Maze *maze) {
    /* The filter comes first, so that it can tell its owner how near a failed search came. */
    const bool passes = !annealing->admit || annealing->admit(annealing->context, maze, gauge);
    for (size_t i = 0; i < annealing->bound_count; i++) {
        const TraitBound bound = annealing->bounds[i];
        if (!range_holds(bound.range, gauge_measure(gauge, bound.trait)))
            return STAGE_OUT_OF_BOUNDS;
    }
    return passes ? STAGE_ADMITTED : STAGE_FILTERED_OUT;
}

static Standing standing_in(const Search *search, Stage stage) {
    const Annealing *annealing = search->annealing;
    return stage == STAGE_OUT_OF_BOUNDS
               ? standing_by_bounds(search->gauge, annealing->bounds, annealing->bound_count)
               : standing_by_trait(search->gauge, annealing->trait);
}

/* Goes on from `changed`, which the gauge has loaded. */
static void accept_change(Search *search, Stage stage) {
    search->stage = stage;
    search->standing = standing_in(search, stage);
    maze_copy(&search->current, &search->changed);
    const int64_t value = gauge_measure(search->gauge, search->annealing->trait);
    if (stage != STAGE_ADMITTED || value <= search->best_value) return;
    search->best_value = value;
    maze_copy(search->best, &search->changed);
}

/* How much score this step may lose. */
static int64_t draw_slack(const Search *search, int64_t step) {
    /* -log2 of a uniform number, taken as straight between the powers of two. */
    const uint64_t bits = random_next(search->random) | 1;
    const int zeros = __builtin_clzll(bits);
    const int64_t halvings = (int64_t)(zeros + 2) * ONE - (int64_t)(bits << zeros >> 55);
    const int64_t warmth = ONE - step * (ONE * 3 / 4) / search->annealing->steps;
    return search->standing.temperature * warmth / ONE * halvings / ONE / TEMPERATURE_UNIT;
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
    if (target_follows(search)) gauge_load_with_furthest_target(search->gauge, &search->changed);
    else gauge_load(search->gauge, &search->changed);
    if (gauge_measure(search->gauge, search->annealing->trait) == TRAIT_UNDEFINED) return;

    const int64_t least_score = search->standing.score - draw_slack(search, step);
    const bool is_good_enough = standing_in(search, search->stage).score >= least_score;
    if (!is_good_enough && search->stage == STAGE_ADMITTED) return;
    const Stage stage = stage_of(search->annealing, search->gauge, &search->changed);
    if (stage > search->stage || (stage == search->stage && is_good_enough))
        accept_change(search, stage);
}

static void count_steps(StepCount *count, int64_t steps) {
    if (!count) return;
    const int64_t done = atomic_fetch_add(&count->done, steps) + steps;
    observer_progress(count->observer, count->task, done, count->total);
}

bool anneal(const Annealing *annealing, Gauge *gauge, Random *random, Maze *maze) {
    Search search = {.annealing = annealing,
                     .gauge = gauge,
                     .random = random,
                     .best = maze,
                     .best_value = TRAIT_UNDEFINED};
    maze_copy(&search.changed, maze);
    gauge_load(gauge, &search.changed);
    if (gauge_measure(gauge, annealing->trait) == TRAIT_UNDEFINED) {
        line_up_pieces(&search.changed, random);
        gauge_load(gauge, &search.changed);
    }
    accept_change(&search, stage_of(annealing, gauge, &search.changed));
    for (int64_t step = 0; step < annealing->steps;) {
        const int64_t batch = MIN(PROGRESS_EVERY, annealing->steps - step);
        for (const int64_t end = step + batch; step < end; step++) take_step(&search, step);
        count_steps(annealing->step_count, batch);
    }
    maze_free(&search.current);
    maze_free(&search.changed);
    gauge_load(gauge, maze);
    return search.best_value != TRAIT_UNDEFINED;
}
