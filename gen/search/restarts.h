/* Several searches that differ in their seeds alone, and the best that any of them finds. */
#ifndef GEN_SEARCH_RESTARTS_H
#define GEN_SEARCH_RESTARTS_H

#include "gen/search/anneal.h"
#include "gen/shapes/shape.h"

/* With the most steps each, their total still fits the count of progress. */
enum { RESTARTS_MAX_COUNT = 100000 };

typedef struct {
    Maze maze;
    int64_t value;
    int64_t seed; /* a single search with this seed finds the same maze */
} SearchResult;

typedef struct {
    Annealing annealing;
    const Maze *start; /* if NULL, each search draws its own from `shape` */
    ShapeSettings shape;
    int64_t first_seed; /* the others follow it */
    int count;
    int jobs;
    const Observer *observer; /* hears of the steps of all searches; may be NULL */
    /* Is given the best maze so far when a signal is about to end the program. May be NULL. */
    void (*interrupted)(gconstpointer context, const SearchResult *best);
    gconstpointer context;
} Restarts;

/* The highest value wins, then the lowest seed. Free the result's maze even on failure. */
bool restarts_run(const Restarts *restarts, SearchResult *best, GError **error);

#endif
