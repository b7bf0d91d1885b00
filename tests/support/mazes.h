/* Mazes for tests, made without the generator. */
#ifndef TESTS_SUPPORT_MAZES_H
#define TESTS_SUPPORT_MAZES_H

#include "gen/maze/input_file.h"

/* From rows of #.SBT parted by '/', such as ".#.../STB..". */
Maze maze_drawn(const char *rows);

/* The grid must have three cells or more. */
void maze_randomize(Maze *maze, GRand *random, int rows, int columns, int wall_percent);

/* A test file of this one maze. */
char *maze_as_file(const Variant *variant, const Maze *maze);

#endif
