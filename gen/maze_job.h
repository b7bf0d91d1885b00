/* The making of one maze of a test: it is drawn from a shape or given by the setter, perhaps
 * disguised or improved by a search, and held to what its part requires.
 *
 * Each job has a random stream of its own, and each try at it another. So jobs can run in any order
 * and on any thread, and still give the same mazes. */
#ifndef GEN_MAZE_JOB_H
#define GEN_MAZE_JOB_H

#include "gen/maze/fingerprint.h"
#include "gen/spec/item.h"
#include "solver/solve.h"
#include "toolkit/base/observer.h"

/* The memory that one thread reuses from maze to maze. */
typedef struct {
    TraitMeter *meter;
    Solver *solver;
    Text route;
    Maze image;
} Workspace;

typedef GAsyncQueue WorkspacePool;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkspacePool, g_async_queue_unref)

WorkspacePool *workspace_pool_new(void);
Workspace *workspace_borrow(WorkspacePool *pool);
void workspace_return(WorkspacePool *pool, Workspace *workspace);

/* The maze as one symmetry turns it. */
typedef struct {
    Symmetry symmetry;
    Fingerprint fingerprint;
} Image;

typedef struct {
    const Spec *spec;
    const Item *item;
    const Part *part;
    const FingerprintList *avoided; /* may be NULL */
    const char *path; /* with `place`, where a given maze stands; NULL for a drawn one */
    Place place;
    int file; /* the test that it belongs to, from 0; ANY_FILE if its images go to each in turn */
    Random random;
    int tries, repeats; /* how many are used, and how many of them gave a duplicate */
    Maze maze;
    Maze undisguised; /* once a given maze has been disguised */
    int image_count;
    Image images[SYMMETRY_COUNT]; /* all different */
} MazeJob;

enum { ANY_FILE = -1 };

/* Makes `maze` meet the part's goal, and fills in `images`. A given maze is only checked, unless it
 * is disguised or is the start of a search, whose progress `observer` hears. */
bool maze_job_run(MazeJob *job, Workspace *workspace, const Observer *observer, GError **error);

/* Whether another try can give another maze: it is drawn or disguised. */
static inline bool maze_job_can_redraw(const MazeJob *job) {
    return job->part->source == SOURCE_SHAPE || job->part->is_disguised;
}

/* Whether the maze is one that `avoid` rules out. */
bool maze_job_is_avoided(const MazeJob *job);

void maze_job_clear(MazeJob *job);

/* For a maze that turned out to be a duplicate: goes on to the next that meets the goal. */
bool maze_job_redraw(MazeJob *job, Workspace *workspace, GError **error);

#endif
