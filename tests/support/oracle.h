/* The truth for small mazes: Dijkstra over every (box, player), sharing no idea with the solver. */
#ifndef TESTS_SUPPORT_ORACLE_H
#define TESTS_SUPPORT_ORACLE_H

#include <glib.h>

#include "solver/replay.h"

typedef struct Oracle Oracle;

/* The maze must outlive it. */
Oracle *oracle_new(const Maze *maze);
void oracle_free(Oracle *oracle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Oracle, oracle_free)

/* False if the maze is impossible. */
bool oracle_cost(const Oracle *oracle, Cost *cost);

/* For a possible maze: the least that any route costs, at 1 a walk and `push_weight` a push. */
int64_t oracle_cheapest(const Maze *maze, int64_t push_weight);

/* For a possible maze: an optimal route that breaks each tie at random. */
char *oracle_random_route(const Oracle *oracle, GRand *random);

/* For a possible maze: the canonical route, straight from its definition. */
char *oracle_canonical_route(const Oracle *oracle);

#endif
