/* The traits of a small maze, straight from their definitions: it lists every route, one by one,
 * and shares no idea with gen/traits/. */
#ifndef TESTS_SUPPORT_TRAIT_ORACLE_H
#define TESTS_SUPPORT_TRAIT_ORACLE_H

#include "gen/traits/traits.h"

/* For a grid of at most 7 x 7. */
void trait_oracle(const Maze *maze, int64_t values[TRAIT_COUNT]);

#endif
