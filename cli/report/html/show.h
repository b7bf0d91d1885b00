/* The page of `pushkit show`, which plays a contestant's route beside an optimal one. */
#ifndef CLI_REPORT_HTML_SHOW_H
#define CLI_REPORT_HTML_SHOW_H

#include "cli/report/maze/shown_maze.h"

char *html_of_shown_maze(const ShownMaze *shown);

#endif
