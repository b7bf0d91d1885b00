/* Turns a published maze into one that looks different and is hard in the same way.
 *
 * The maze is turned or mirrored, set at a random offset in a slightly larger grid of wall, and
 * then has idle cells flipped between wall and floor. No flip may change the canonical route or any
 * trait of it, so a record keeps its value. A trap also needs the wrong routes that tempt a
 * program, so flips are held to the strictest of three rules that still changes the maze enough:
 *
 * 1. Every state of (box, side) stays, with the pushes and walks between them. A search then meets
 *    the same graph as before, and a mistake in it shows as before.
 * 2. Every sequence of pushes that ends on the target stays, and none is added. Dead ends may
 * change.
 * 3. The route and its traits alone stay. This is used for one flip, and only if nothing else
 * changed.
 *
 * Tests are made of this: what it gives for a random stream may never change. */
#ifndef GEN_DISGUISE_H
#define GEN_DISGUISE_H

#include "checker/validate.h"
#include "gen/maze/random.h"
#include "gen/traits/traits.h"

/* Sets `disguised` to a maze within `limits` that is no symmetry of `maze`, or gives false if this
 * stream found none. `maze` is within the limits, and has at most TRAIT_QUADRATIC_MAX_CELLS. */
bool disguise_maze(const Maze *maze, MazeLimits limits, TraitMeter *meter, Solver *solver,
                   Random *random, Maze *disguised);

#endif
