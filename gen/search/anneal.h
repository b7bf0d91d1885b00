/* Simulated annealing of a maze's walls and pieces towards a high trait. It counts steps and uses
 * only integers. Tests are made of its output: what it gives for a setting may never change. */
#ifndef GEN_SEARCH_ANNEAL_H
#define GEN_SEARCH_ANNEAL_H

#include "gen/maze/random.h"
#include "gen/traits/traits.h"
#include "toolkit/base/observer.h"

/* The default takes a fraction of a second on 20 x 20, and the most steps fit an int. Each step
 * solves the maze anew, so on a grid of more cells a search gets nowhere. */
enum { ANNEAL_DEFAULT_STEPS = 20000, ANNEAL_MAX_STEPS = 2000000000, ANNEAL_MAX_CELLS = 10000 };

/* Whether a maze meets `require`. `meter` has it loaded. */
typedef bool (*MazeFilter)(gpointer context, const Maze *maze, TraitMeter *meter);

typedef struct {
    TraitId trait;
    Range range;
} TraitBound;

/* One bar for the steps of several searches, which may run at the same time. */
typedef struct {
    const Observer *observer; /* may be NULL */
    const char *task;
    int64_t total;
    _Atomic int64_t done;
} StepCount;

typedef struct {
    TraitId trait;
    int64_t steps; /* each changes the maze and measures it once at most */
    /* A maze is admitted if it is within all the bounds and passes the filter. Prefer bounds: the
     * search can tell how far a maze is from them, and so steer towards them. */
    const TraitBound *bounds;
    size_t bound_count;
    MazeFilter admit; /* may be NULL */
    /* Hears of each admitted maze that is better than all before it. May be NULL. */
    void (*improved)(gpointer context, const Maze *maze, int64_t value);
    gpointer context;
    StepCount *step_count; /* may be NULL */
} Annealing;

/* Whether a grid of this size can be searched for the trait. `error` may be NULL. */
bool anneal_fits(TraitId trait, int rows, int columns, GError **error);

/* Replaces `maze` by the best admitted maze of its size that the search meets, itself included.
 * The start must fit, but need be neither solvable nor admitted. False, with `maze` as it was, if
 * no admitted maze had a value for the trait. Leaves `meter` loaded with `maze`. */
bool anneal(const Annealing *annealing, TraitMeter *meter, Random *random, Maze *maze);

#endif
