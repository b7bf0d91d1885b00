/* Draws routes side by side in the terminal, in plain ASCII; colour only adds emphasis. */
#ifndef MAZE_REPORT_PICTURE_H
#define MAZE_REPORT_PICTURE_H

#include "maze/route.h"

enum { PICTURE_MAX_PANELS = 2, PICTURE_MAX_ROWS = 40 };

typedef struct {
    const char *title;
    const Route *route;
} Panel;

/* Prints the panels, which share one maze, within `width` characters, and a key to their marks. A
 * maze that does not fit is drawn twice: reduced, and close up where the first route goes wrong. */
void picture_print(const Panel *panels, int count, int width);

#endif
