/* What the shapes made of one long passage share: its width, gaps in its walls, and rubble. */
#ifndef GEN_SHAPES_PASSAGE_H
#define GEN_SHAPES_PASSAGE_H

#include "gen/shapes/shape.h"

enum { PASSAGE_WIDTH, PASSAGE_GAPS, PASSAGE_WALLS };

// clang-format off
#define PASSAGE_OPTIONS \
    [PASSAGE_WIDTH] = {"width", "Cells from wall to wall", {1, 1000}, {2, 3}}, \
    [PASSAGE_GAPS] = {"gaps", "Per cent of its walls that are opened", {0, 100}, {0, 0}}, \
    [PASSAGE_WALLS] = {"walls", "Per cent of its floor that becomes wall", {0, 100}, {0, 0}}
// clang-format on

/* Applies `gaps` and `walls`. */
void passage_roughen(Maze *maze, const int *options, Random *random);

#endif
