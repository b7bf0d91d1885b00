/* What `pushkit show` prints: the checker's verdict, the picture, and the moves. */
#ifndef CLI_REPORT_MAZE_SHOW_TEXT_H
#define CLI_REPORT_MAZE_SHOW_TEXT_H

#include "cli/report/maze/shown_maze.h"

void shown_maze_print(const ShownMaze *shown);

#endif
