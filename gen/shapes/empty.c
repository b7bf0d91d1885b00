/* No walls: the most states for a search, and the most tied routes. */
#include "gen/shapes/shape.h"

static void build(Maze *maze, const int *options, Random *random) {
    (void)maze;
    (void)options;
    (void)random;
}

const Shape shape_empty = {.name = "empty", .summary = "No walls", .build = build};
