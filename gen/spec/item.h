/* One item of a group's `tests`: where its mazes come from, and how they are laid out in files. */
#ifndef GEN_SPEC_ITEM_H
#define GEN_SPEC_ITEM_H

#include "gen/maze/symmetry.h"
#include "gen/shapes/shape.h"
#include "gen/spec/goal.h"
#include "gen/spec/spec.h"
#include "toolkit/base/digest.h"

/* For a whole problem. They keep a slip of the finger from filling the disk: a thousand million
 * cells are one or two gigabytes of tests. */
enum { SPEC_MAX_FILES = 10000, SPEC_MAX_MAZES = 2000000 };
#define SPEC_MAX_CELLS INT64_C(1000000000)

typedef enum { SOURCE_GRID, SOURCE_FILE, SOURCE_GLOB, SOURCE_SHAPE, SOURCE_COUNT } Source;

typedef enum { IMAGES_LISTED, IMAGES_ALL, IMAGES_RANDOM } ImageRule;

/* Which symmetries of each maze are used. */
typedef struct {
    Place place;
    ImageRule rule;
    int count;
    Symmetry list[SYMMETRY_COUNT]; /* all eight, unless they are listed */
} Images;

typedef struct {
    guint index; /* among its item's parts */
    Place place; /* of its source */
    Source source;
    Maze grid;           /* for SOURCE_GRID */
    char *path;          /* for SOURCE_FILE and SOURCE_GLOB, within the problem's folder */
    ShapeSettings shape; /* for SOURCE_SHAPE, as are the next two */
    Range mazes;         /* drawn for each file */
    int tries;           /* for each maze; 0 leaves it to the maze's size */
    bool is_disguised;   /* not for SOURCE_SHAPE */
    Place disguise_place;
    Images images;
    Goal goal;
} Part;

struct Item {
    Place place;
    char *name;
    const Group *group;
    uint64_t seed;
    int files;
    bool one_test_per_match; /* a lone `glob` without `files` */
    bool shuffle, keep_duplicates;
    GPtrArray *parts;
    Digest digest; /* of all that problem.yaml says in this item */
};

static inline const Item *group_item(const Group *group, guint index) {
    return g_ptr_array_index(group->items, index);
}
static inline const Part *item_part(const Item *item, guint index) {
    return g_ptr_array_index(item->parts, index);
}

/* The most mazes that one drawn maze becomes. */
static inline int images_per_maze(const Images *images) {
    return images->rule == IMAGES_RANDOM ? 1 : images->count;
}

/* For a maze that is within the limits itself. */
static inline bool image_fits(Symmetry symmetry, MazeLimits limits, int rows, int columns) {
    return !symmetry_swaps_sides(symmetry) || (columns <= limits.rows && rows <= limits.columns);
}

/* Whether the part's goal, disguise and symmetries can be applied to a maze of this size. If not,
 * `place` is that of the key at fault, and `error` is the cause alone. */
bool part_takes_size(const Part *part, MazeLimits limits, int rows, int columns, Place *place,
                     GError **error);

void item_free(Item *item);

#endif
