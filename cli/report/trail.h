/* What a route leaves on each cell of its maze, for a picture made of characters. */
#ifndef CLI_REPORT_TRAIL_H
#define CLI_REPORT_TRAIL_H

#include "cli/report/scene.h"

/* Where two fall on one character, the later one shows. */
typedef enum {
    MARK_FLOOR,
    MARK_WALL,
    MARK_WALKED,
    MARK_PUSHED_NORTH, /* these four are in the order of Direction */
    MARK_PUSHED_SOUTH,
    MARK_PUSHED_WEST,
    MARK_PUSHED_EAST,
    MARK_PUSHED_TWO_WAYS,
    MARK_PLAYER_STOPS,
    MARK_PLAYER,
    MARK_BOX,
    MARK_TARGET,
    MARK_BOX_STOPS,
    MARK_STRAYS,
    MARK_ILLEGAL,
    MARK_COUNT
} Mark;

typedef struct {
    const Maze *maze;
    uint8_t *marks; /* a Mark for each Cell */
    Cell focus;     /* where a close-up should look */
} Trail;

/* Rows and columns count from 1. The ring of wall around the grid may be included. */
typedef struct {
    int top, left, rows, columns;
} Area;

Trail trail_of(const Route *route);
void trail_clear(Trail *trail);

/* The one mark that stands for an area. Bare ground counts as wall if half of it is. */
Mark trail_mark(const Trail *trail, Area area);

#endif
