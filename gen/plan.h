/* What one entry comes to, step by step: its pinned files, its picks, and then its tests. */
#ifndef GEN_PLAN_H
#define GEN_PLAN_H

#include "base/observer.h"
#include "gen/maze_job.h"

typedef struct {
    const Part *part;
    char *path;
    char *label; /* what tells it from the other matches of a glob, fit for a test's name */
} PinnedFile;

/* One maze of a test. */
typedef struct {
    const MazeJob *job;
    const Image *image;
} Placement;

typedef struct {
    const Entry *entry;
    char *name;
    GArray *placements;
    Digest input, answer; /* once it is written */
} PlannedTest;

typedef struct {
    const Spec *spec;
    const Entry *entry;
    GArray *pinned;    /* of PinnedFile, in the order of the parts */
    Digest key;        /* of everything that decides the entry's tests */
    bool is_current;   /* its tests are on disk, so it has no picks and its drafts only names */
    GArray *maze_jobs; /* of MazeJob: the given ones, then the drawn ones file by file */
    GArray *tests;     /* of PlannedTest */
} Plan;

/* Finds the pinned files and computes the key. */
Plan *plan_new(const Spec *spec, const Entry *entry, const Observer *observer, GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* Takes `name`. */
void plan_add_test(Plan *plan, char *name);

/* Reads the pinned files, and lists the picks that are to be made. */
bool plan_list_jobs(Plan *plan, const Observer *observer, GError **error);

/* Once the picks are made: does away with duplicates, and lays the mazes out in drafts. */
bool plan_lay_out(Plan *plan, Workspace *workspace, const Observer *observer, GError **error);

static inline MazeJob *plan_job(const Plan *plan, guint index) {
    return &g_array_index(plan->maze_jobs, MazeJob, index);
}
static inline PlannedTest *plan_test(const Plan *plan, guint index) {
    return &g_array_index(plan->tests, PlannedTest, index);
}

#endif
