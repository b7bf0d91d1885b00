#include "gen/anneal/trials.h"

#include "checker/batch/input_file.h"
#include "checker/batch/parallel.h"

enum { DRAWS = 100 };

typedef struct {
    const Trials *trials;
    Winner *best;
    int finished;
    GMutex lock;
} Contest;

static bool make_start(const Trials *trials, Random *random, Maze *maze, GError **error) {
    if (trials->start) {
        maze_copy(maze, trials->start);
        return true;
    }
    for (int draw = 0; draw < DRAWS; draw++)
        if (shape_draw(&trials->shape, random, maze)) return true;
    return FAIL(error, STATUS_UNABLE,
                "the shape %s leaves no room for a maze at this size; use a larger grid or "
                "another shape",
                trials->shape.shape->name);
}

static bool run_trial(gpointer context, guint index, GError **error) {
    Contest *contest = context;
    const Trials *trials = contest->trials;
    const int64_t seed = trials->first_seed + index;
    Random random = random_seeded((uint64_t)seed);
    g_auto(Maze) maze = {0};
    if (!make_start(trials, &random, &maze, error)) return false;

    /* One bar cannot follow the steps of several trials, so it then counts the trials. */
    Annealing annealing = trials->annealing;
    if (trials->count > 1) annealing.observer = NULL;
    g_autoptr(Gauge) gauge = gauge_new();
    const bool is_found = anneal(&annealing, gauge, &random, &maze);
    const int64_t value = is_found ? gauge_measure(gauge, annealing.trait) : TRAIT_UNDEFINED;

    g_mutex_lock(&contest->lock);
    Winner *best = contest->best;
    if (value > best->value || (value == best->value && seed < best->seed)) {
        maze_copy(&best->maze, &maze);
        best->value = value;
        best->seed = seed;
    }
    observer_progress(trials->annealing.observer, annealing.task, ++contest->finished, trials->count);
    g_mutex_unlock(&contest->lock);
    return true;
}

static bool trials_fit(const Trials *trials, GError **error) {
    const Annealing *annealing = &trials->annealing;
    const int rows = trials->start ? trials->start->rows : (int)trials->shape.rows.high;
    const int columns = trials->start ? trials->start->columns : (int)trials->shape.columns.high;
    for (size_t i = 0; i < annealing->bound_count; i++)
        if (!trait_fits(annealing->bounds[i].trait, rows, columns, error)) return false;
    return anneal_fits(annealing->trait, rows, columns, error);
}

bool trials_run(const Trials *trials, Winner *best, GError **error) {
    *best = (Winner){.value = TRAIT_UNDEFINED};
    if (!trials_fit(trials, error)) return false;
    Contest contest = {.trials = trials, .best = best};
    g_mutex_init(&contest.lock);
    observer_progress(trials->annealing.observer, trials->annealing.task, 0, trials->count);
    const bool ran = parallel_run(trials->jobs, (guint)trials->count, run_trial, &contest, error);
    g_mutex_clear(&contest.lock);
    if (!ran || best->value != TRAIT_UNDEFINED) return ran;
    if (trials->annealing.bound_count == 0)
        return FAIL(error, STATUS_UNABLE, "the search met no solvable maze; use a larger grid");
    return FAIL(error, STATUS_UNABLE,
                "no maze that the search met has all that is required and a value for %s; "
                "require less, or take more steps",
                traits[trials->annealing.trait].name);
}
