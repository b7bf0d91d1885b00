/* How good a maze is in the eyes of the search. */
#ifndef GEN_ANNEAL_STANDING_H
#define GEN_ANNEAL_STANDING_H

#include "gen/anneal.h"

/* Temperatures are counted in these parts of a point of score. */
enum { TEMPERATURE_UNIT = 256 };

typedef struct {
    int64_t score;
    int64_t temperature; /* before any cooling: the loss that is accepted half of the time */
} Standing;

/* By the trait's value. */
Standing standing_by_trait(Gauge *gauge, TraitId trait);

/* By how near the maze comes to being within the bounds. */
Standing standing_by_bounds(Gauge *gauge, const TraitBound *bounds, size_t count);

#endif
