#include "gen/search/restarts.h"

#include "gen/maze/input_file.h"
#include "toolkit/base/interrupt.h"
#include "toolkit/base/parallel.h"

/* A shape that leaves no room for the pieces this many times in a row never will. */
enum { DRAWS = 100 };

typedef struct {
    const Restarts *restarts;
    SearchResult *best;
    StepCount step_count;
    GMutex lock;
} Progress;

static bool make_start(const Restarts *restarts, Random *random, Maze *maze, GError **error) {
    if (restarts->start) {
        maze_copy(maze, restarts->start);
        return true;
    }
    for (int draw = 0; draw < DRAWS; draw++)
        if (shape_draw(&restarts->shape, random, maze)) return true;
    return FAIL(error, STATUS_UNABLE,
                "the shape %s leaves no room for a maze at this size; use a larger grid or "
                "another shape",
                restarts->shape.shape->name);
}

typedef struct {
    Progress *progress;
    int64_t seed;
} Restart;

static void offer(gpointer context, const Maze *maze, int64_t value) {
    const Restart *restart = context;
    SearchResult *best = restart->progress->best;
    g_mutex_lock(&restart->progress->lock);
    if (value > best->value || (value == best->value && restart->seed < best->seed)) {
        maze_copy(&best->maze, maze);
        best->value = value;
        best->seed = restart->seed;
    }
    g_mutex_unlock(&restart->progress->lock);
}

static bool run_restart(gpointer context, guint index, GError **error) {
    Progress *progress = context;
    const Restarts *restarts = progress->restarts;
    Restart restart = {progress, restarts->first_seed + index};
    Random random = random_seeded((uint64_t)restart.seed);
    g_auto(Maze) maze = {0};
    if (!make_start(restarts, &random, &maze, error)) return false;

    Annealing annealing = restarts->annealing;
    g_assert(!annealing.admit); /* it would lose its context */
    annealing.step_count = &progress->step_count;
    annealing.improved = offer;
    annealing.context = &restart;
    g_autoptr(TraitMeter) meter = meter_new();
    anneal(&annealing, meter, &random, &maze);
    return true;
}

/* The searches are still running. */
static void hand_over_best(gpointer context) {
    Progress *progress = context;
    g_mutex_lock(&progress->lock);
    if (progress->restarts->interrupted && progress->best->value != TRAIT_UNDEFINED)
        progress->restarts->interrupted(progress->restarts->context, progress->best);
    g_mutex_unlock(&progress->lock);
}

static bool restarts_fit(const Restarts *restarts, GError **error) {
    const Annealing *annealing = &restarts->annealing;
    const int rows = restarts->start ? restarts->start->rows : (int)restarts->shape.rows.high;
    const int columns =
        restarts->start ? restarts->start->columns : (int)restarts->shape.columns.high;
    for (size_t i = 0; i < annealing->bound_count; i++)
        if (!trait_fits(annealing->bounds[i].trait, rows, columns, error)) return false;
    return anneal_fits(annealing->trait, rows, columns, error);
}

static void warn_of_impossible_start(const Restarts *restarts) {
    g_autoptr(TraitMeter) meter = meter_new();
    meter_load(meter, restarts->start);
    if (meter_measure(meter, restarts->annealing.trait) == TRAIT_UNDEFINED)
        observer_warn(restarts->observer,
                      "the start is impossible, so the search first moves its pieces into a line");
}

bool restarts_run(const Restarts *restarts, SearchResult *best, GError **error) {
    const Annealing *annealing = &restarts->annealing;
    const char *name = traits[annealing->trait].name;
    *best = (SearchResult){.value = TRAIT_UNDEFINED};
    if (!restarts_fit(restarts, error)) return false;
    if (restarts->start) warn_of_impossible_start(restarts);
    Progress progress = {
        .restarts = restarts,
        .best = best,
        .step_count = {restarts->observer, name, annealing->steps * restarts->count, 0}};
    g_mutex_init(&progress.lock);
    interrupt_watch(hand_over_best, &progress);
    const bool ran =
        parallel_run(restarts->jobs, (guint)restarts->count, run_restart, &progress, error);
    interrupt_forget(&progress);
    g_mutex_clear(&progress.lock);
    if (!ran || best->value != TRAIT_UNDEFINED) return ran;
    if (annealing->bound_count == 0)
        return FAIL(error, STATUS_UNABLE, "the search met no solvable maze; use a larger grid");
    return FAIL(error, STATUS_UNABLE,
                "the search met no %smaze with all that is required; require less, or take more "
                "steps",
                trait_needs_route(annealing->trait) ? "solvable " : "");
}
