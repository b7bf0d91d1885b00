/* One maze that a part gives, with its symmetries. Each has a random stream of its own, so picks
 * can be made in any order and on any thread. */
#ifndef GEN_MAKING_PICK_H
#define GEN_MAKING_PICK_H

#include "checker/batch/observer.h"
#include "gen/making/fingerprint.h"
#include "gen/making/workbench.h"
#include "gen/spec/entry.h"

typedef struct {
    Symmetry symmetry;
    Fingerprint fingerprint;
} Image;

typedef struct {
    const Problem *problem;
    const Entry *entry;
    const Part *part;
    const char *path; /* with `place`, where a given maze stands; NULL for a drawn one */
    Place place;
    int file; /* the test that it belongs to, from 0; ANY_FILE if its images are dealt out */
    Random random;
    int tries, repeats; /* how many are used, and how many of them gave a duplicate */
    Maze maze;
    int image_count;
    Image images[SYMMETRY_COUNT]; /* all different */
} Pick;

enum { ANY_FILE = -1 };

/* Makes `maze` meet the part's goal, and fills in `images`. A given maze is only checked, unless it
 * is the start of a search, whose progress `observer` hears. */
bool pick_make(Pick *pick, Workbench *bench, const Observer *observer, GError **error);

/* For a drawn maze that turned out to be a duplicate: goes on to the next that meets the goal. */
bool pick_again(Pick *pick, Workbench *bench, GError **error);

#endif
