#include "gen/anneal.h"

#include "checker/batch/input_file.h"
#include "gen/anneal/mutation.h"

enum { UNIT = 256, PROGRESS_EVERY = 4096 };

bool anneal_fits(TraitId trait, int rows, int columns, GError **error) {
    return trait_fits(trait, rows, columns, error) &&
           ((int64_t)rows * columns <= ANNEAL_MAX_CELLS ||
            FAIL(error, STATUS_UNABLE,
                 "a search takes at most %d cells, and %d x %d is more; use a smaller grid",
                 ANNEAL_MAX_CELLS, rows, columns));
}

static bool is_admitted(const Annealing *annealing, Gauge *gauge, const Maze *maze) {
    for (size_t i = 0; i < annealing->bound_count; i++) {
        const TraitBound bound = annealing->bounds[i];
        if (!range_holds(bound.range, gauge_measure(gauge, bound.trait))) return false;
    }
    return !annealing->admit || annealing->admit(annealing->context, maze, gauge);
}

bool anneal(const Annealing *annealing, Gauge *gauge, Random *random, Maze *maze) {
    g_auto(Maze) current = {0}, changed = {0};
    maze_copy(&current, maze);
    gauge_load(gauge, &current);
    if (gauge_measure(gauge, annealing->trait) == TRAIT_UNDEFINED) line_up_pieces(&current, random);
    gauge_load(gauge, &current);
    int64_t value = gauge_measure(gauge, annealing->trait), best = TRAIT_UNDEFINED;
    bool admitted = is_admitted(annealing, gauge, &current);
    for (int64_t step = 0;; step++) {
        if (admitted && value > best) {
            best = value;
            maze_copy(maze, &current);
        }
        if (step == annealing->steps) break;
        if (step % PROGRESS_EVERY == 0)
            observer_progress(annealing->observer, annealing->task, step, annealing->steps);
        maze_copy(&changed, &current);
        if (!mutate(&current, &changed, random)) continue;
        gauge_load(gauge, &changed);
        const int64_t offer = gauge_measure(gauge, annealing->trait);
        const int64_t temperature = (value + 64) * UNIT / 128 * (annealing->steps - step) / annealing->steps;
        const int64_t slack = temperature * __builtin_clzll(random_next(random) | 1) / UNIT;
        if (offer == TRAIT_UNDEFINED || offer < value - slack) continue;
        const bool is_in = is_admitted(annealing, gauge, &changed);
        if (admitted && !is_in) continue;
        admitted = is_in;
        value = offer;
        maze_copy(&current, &changed);
    }
    observer_progress(annealing->observer, annealing->task, annealing->steps, annealing->steps);
    gauge_load(gauge, maze);
    return best != TRAIT_UNDEFINED;
}
