/* Turns a published maze into one that looks different and is hard in the same way.
 *
 * The maze is turned or mirrored, set at a random offset in a slightly larger grid of wall, and
 * then has its idle cells flipped between wall and floor. A flip is kept only if the canonical
 * route stays the same, letter for letter, and so does every trait of the route; a record therefore
 * keeps its value. Flips are first held to more: the states that the box can reach, and the pushes
 * and walks between them, must not change either. A search over (box, side) then meets the same
 * graph as before, and a mistake in it shows as before. Only a maze that leaves too few such cells
 * gets a few flips under the weaker rule. Tests are made of this: what it gives for a stream may
 * never change. */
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
