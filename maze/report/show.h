/* What `pushkit show` makes of one maze: a contestant's route beside an optimal one. */
#ifndef MAZE_REPORT_SHOW_H
#define MAZE_REPORT_SHOW_H

#include "maze/report/shown_maze.h"

/* Draws it in the terminal. */
void shown_maze_print(const ShownMaze *shown);

/* A page that plays both routes. */
char *html_of_shown_maze(const ShownMaze *shown);

#endif
