/* What `pushkit show` prints: the checker's verdict, the picture, and the moves. */
#ifndef MAZE_REPORT_SHOW_TEXT_H
#define MAZE_REPORT_SHOW_TEXT_H

#include "maze/report/shown_maze.h"

void shown_maze_print(const ShownMaze *shown);

#endif
