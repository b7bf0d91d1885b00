/* Finds a small input that a program fails on. The program is run on files of varied mazes (feed.h)
 * and our checker judges each output, so no answer is needed. The first file that it fails is cut
 * down (shrink.h), and then smaller mazes are tried (smaller.h). The result is run once more under
 * the problem's own limits, so what is printed does fail. */
#ifndef MAZE_STRESS_STRESS_H
#define MAZE_STRESS_STRESS_H

#include "gen/maze/maze_list.h"
#include "gen/spec/spec.h"
#include "maze/evidence.h"
#include "toolkit/judge/runner.h"

typedef struct {
    const Group *group; /* to keep to; NULL for the whole problem */
    uint64_t seed;
    int jobs;
    int64_t search_ms, shrink_ms;   /* by the clock on the wall; a run under way is finished */
    const MazeList *known;          /* within the problem's limits; may be empty */
    const Translation *translation; /* for a program of the catalogue; may be NULL */
    const Observer *observer;
} StressOptions;

typedef enum {
    SHRUNK_MINIMAL,
    SHRUNK_LOCALLY, /* minimal too, but time ran out before all the smaller mazes were tried */
    SHRUNK_OUT_OF_TIME,
    SHRUNK_UNSTEADY /* the program does not fail every time on the same input */
} Shrunk;

typedef struct {
    int64_t files, mazes, search_ms; /* up to the first failure */
    MazeList *failing;               /* NULL if there was none; the rest goes with it */
    GBytes *input;                   /* the same mazes as a file */
    Attempt attempt;
    Evidence *evidence;
    Shrunk shrunk;
} Stress;

/* `stress` starts zeroed. Fails for a fault of ours, and if no maze fits the group. */
bool stress_run(const Spec *spec, const Program *program, const StressOptions *options,
                Stress *stress, GError **error);
void stress_clear(Stress *stress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stress, stress_clear)

#endif
