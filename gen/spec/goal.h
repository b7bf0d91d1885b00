/* What `require` and `maximize` ask of a maze. */
#ifndef GEN_SPEC_GOAL_H
#define GEN_SPEC_GOAL_H

#include "checker/requirements.h"
#include "gen/traits/traits.h"
#include "toolkit/base/pattern.h"
#include "toolkit/base/text_file.h"

/* One key of `require`. */
typedef struct {
    Place place;
    char *text;     /* as it was written, such as "pushes: 5.." */
    Pattern *route; /* if NULL, it is `trait` that must be in `range` */
    TraitId trait;
    Range range;
} Condition;

enum { GOAL_MAX_CONDITIONS = REQUIRE_COUNT + TRAIT_COUNT + 1 };

typedef struct {
    int count;
    /* The group's, then the part's in the order of the traits, then the route. */
    Condition conditions[GOAL_MAX_CONDITIONS];
    bool searches; /* `maximize` is given; the rest is about that */
    Place place;
    TraitId maximized;
    int64_t steps;
} Goal;

void goal_clear(Goal *goal);

/* Whether all that the goal asks can be measured on a grid of this size. If not, `place` is that of
 * the key at fault, and `error` is the cause alone. */
bool goal_fits(const Goal *goal, int rows, int columns, Place *place, GError **error);

#endif
