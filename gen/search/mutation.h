/* The small random changes that the search tries. */
#ifndef GEN_SEARCH_MUTATION_H
#define GEN_SEARCH_MUTATION_H

#include "gen/maze/random.h"
#include "solver/maze.h"

/* Makes `changed`, a copy of `maze`, differ from it. False if it came out the same or no maze. */
bool mutate(const Maze *maze, Maze *changed, Random *random);

/* Puts the pieces in a line somewhere, so that one push solves the maze, if the grid has room. */
void line_up_pieces(Maze *maze, Random *random);

#endif
