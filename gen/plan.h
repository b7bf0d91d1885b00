/* What one item of `tests` comes to, in three steps: its pinned files are found, its mazes are
 * listed as jobs, and once those have run, the mazes are laid out in tests. */
#ifndef GEN_PLAN_H
#define GEN_PLAN_H

#include "gen/maze_job.h"

/* Empty until pushkit stress saves something, so a glob there need not match. */
#define PINNED_FOUND_FOLDER "pinned/found/"

typedef struct {
    const Part *part;
    char *path;
    char *label; /* what tells it from the other matches of a glob, fit for a test's name */
} PinnedFile;

/* Appends a PinnedFile for each file that the part's `file` or `glob` names, sorted by name with
 * numbers in their order. */
bool pinned_find(const Spec *spec, const Part *part, GArray *files, const Observer *observer,
                 GError **error);

/* One maze of a test. */
typedef struct {
    const MazeJob *job;
    const Image *image;
} Placement;

typedef struct {
    const Item *item;
    char *name;
    GArray *placements;
    Digest input, answer; /* once it is written */
} PlannedTest;

typedef struct {
    const Spec *spec;
    const Item *item;
    const FingerprintList *avoided; /* NULL for the samples, or without `avoid` */
    GArray *pinned;                 /* of PinnedFile, in the order of the parts */
    Digest key;                     /* of everything that decides the item's tests */
    bool is_current;   /* its tests are on disk, so it has no jobs, and its tests no mazes */
    GArray *maze_jobs; /* of MazeJob: the given ones, then the drawn ones file by file */
    GArray *tests;     /* of PlannedTest */
} Plan;

/* Finds the pinned files and computes the key. `avoided` may be NULL, and outlives the plan. */
Plan *plan_new(const Spec *spec, const Item *item, const FingerprintList *avoided,
               const Observer *observer, GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* Takes `name`. */
void plan_add_test(Plan *plan, char *name);

/* Reads the pinned files, and lists a job for each maze. */
bool plan_list_jobs(Plan *plan, const Observer *observer, GError **error);

/* Once the jobs have run: does away with duplicates, and lays the mazes out in tests. */
bool plan_lay_out(Plan *plan, Workspace *workspace, const Observer *observer, GError **error);

/* Such as "secret/sparse-01.in". */
char *planned_test_path(const PlannedTest *test, const char *suffix);

static inline MazeJob *plan_job(const Plan *plan, guint index) {
    return &g_array_index(plan->maze_jobs, MazeJob, index);
}
static inline PlannedTest *plan_test(const Plan *plan, guint index) {
    return &g_array_index(plan->tests, PlannedTest, index);
}

/* ---- The checks that span items */

/* Fails if two tests have one name, as "a" with two files and "a-01" do. */
bool check_test_names(const GPtrArray *plans, GError **error);

/* Warns of each item that shares a maze with an earlier one, unless both are current or either
 * keeps duplicates. Reads the tests of current plans from `folder`. */
void warn_of_shared_mazes(const GPtrArray *plans, const char *folder, const Observer *observer);

#endif
