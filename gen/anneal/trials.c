#include "gen/anneal/trials.h"

#include "checker/batch/input_file.h"
#include "checker/batch/parallel.h"

enum { DRAWS = 100 };

typedef struct {
    const Trials *trials;
    Winner *best;
    StepCount step_count;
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

    Annealing annealing = trials->annealing;
    annealing.step_count = &contest->step_count;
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

static void warn_of_impossible_start(const Trials *trials) {
    g_autoptr(Gauge) gauge = gauge_new();
    gauge_load(gauge, trials->start);
    if (gauge_measure(gauge, trials->annealing.trait) == TRAIT_UNDEFINED)
        observer_warn(trials->observer,
                      "the start is impossible, so the search first moves its pieces into a line");
}

bool trials_run(const Trials *trials, Winner *best, GError **error) {
    const Annealing *annealing = &trials->annealing;
    const char *name = traits[annealing->trait].name;
    *best = (Winner){.value = TRAIT_UNDEFINED};
    if (!trials_fit(trials, error)) return false;
    if (trials->start) warn_of_impossible_start(trials);
    Contest contest = {.trials = trials,
                       .best = best,
                       .step_count = {trials->observer, name, annealing->steps * trials->count, 0}};
    g_mutex_init(&contest.lock);
    const bool ran = parallel_run(trials->jobs, (guint)trials->count, run_trial, &contest, error);
    g_mutex_clear(&contest.lock);
    if (!ran || best->value != TRAIT_UNDEFINED) return ran;
    if (annealing->bound_count == 0)
        return FAIL(error, STATUS_UNABLE, "the search met no solvable maze; use a larger grid");
    return FAIL(error, STATUS_UNABLE,
                "the search met no %smaze with all that is required; require less, or take more "
                "steps",
                annealing->trait == TRAIT_STATES ? "" : "solvable ");
}
