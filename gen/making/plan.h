/* What one entry comes to, step by step: its pinned files, its picks, and then its tests. */
#ifndef GEN_MAKING_PLAN_H
#define GEN_MAKING_PLAN_H

#include "checker/batch/observer.h"
#include "gen/making/pick.h"

typedef struct {
    const Part *part;
    char *path;
    char *label; /* what tells it from the other matches of a glob, fit for a test's name */
} PinnedFile;

/* One maze of a test. */
typedef struct {
    const Pick *pick;
    const Image *image;
} Placement;

typedef struct {
    const Entry *entry;
    char *name;
    GArray *placements;
    Digest input, answer; /* once it is written */
} TestDraft;

typedef struct {
    const Problem *problem;
    const Entry *entry;
    GArray *pinned;  /* of PinnedFile, in the order of the parts */
    Digest key;      /* of everything that decides the entry's tests */
    bool is_current; /* its tests are on disk, so it has no picks and its drafts only names */
    GArray *picks;   /* of Pick: the given ones, then the drawn ones file by file */
    GArray *drafts;  /* of TestDraft */
} Plan;

/* Finds the pinned files and computes the key. */
Plan *plan_new(const Problem *problem, const Entry *entry, const Observer *observer,
               GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* Takes `name`. */
void plan_add_draft(Plan *plan, char *name);

/* Reads the pinned files, and lists the picks that are to be made. */
bool plan_list_picks(Plan *plan, const Observer *observer, GError **error);

/* Once the picks are made: does away with duplicates, and lays the mazes out in drafts. */
bool plan_lay_out(Plan *plan, Workbench *bench, const Observer *observer, GError **error);

static inline Pick *plan_pick(const Plan *plan, guint index) {
    return &g_array_index(plan->picks, Pick, index);
}
static inline TestDraft *plan_draft(const Plan *plan, guint index) {
    return &g_array_index(plan->drafts, TestDraft, index);
}

#endif
