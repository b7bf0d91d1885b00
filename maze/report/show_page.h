/* The page of `pushkit show`, which plays a contestant's route beside an optimal one. */
#ifndef MAZE_REPORT_SHOW_PAGE_H
#define MAZE_REPORT_SHOW_PAGE_H

#include "maze/report/shown_maze.h"

char *html_of_shown_maze(const ShownMaze *shown);

#endif
