/* How good a maze is in the eyes of the search. */
#ifndef GEN_SEARCH_FITNESS_H
#define GEN_SEARCH_FITNESS_H

#include "gen/search/anneal.h"

/* Temperatures are counted in these parts of a point of score. */
enum { TEMPERATURE_UNIT = 256 };

typedef struct {
    int64_t score;
    int64_t temperature; /* before any cooling: the loss that is accepted half of the time */
} Fitness;

/* By the trait's value. */
Fitness fitness_by_trait(TraitMeter *meter, TraitId trait);

/* By how near the maze comes to being within the bounds. */
Fitness fitness_by_bounds(TraitMeter *meter, const TraitBound *bounds, size_t count);

#endif
