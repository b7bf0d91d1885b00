/* What a report needs to show why a test failed. Its size is bounded, whatever the maze's. */
#ifndef PACKAGE_MAZE_EVIDENCE_H
#define PACKAGE_MAZE_EVIDENCE_H

#include <glib.h>

#include "checker/check.h"

enum { EVIDENCE_MAX_SIDE = 64, EVIDENCE_MAX_TEXT = 8192 };

/* The start of a text, as valid UTF-8. */
typedef struct {
    char *text;
    bool is_cut;
} Excerpt;

/* After a crash or a timeout, the maze is the first for which no right answer was printed. */
typedef struct {
    int64_t maze;      /* from 1; 0 if no one maze is at fault, and then `grid` is NULL */
    int64_t move;      /* the illegal move of the route, from 1; 0 if there is none */
    int rows, columns; /* of the whole maze */
    /* Rows of "#.SBT", each ending in '\n'. Of a maze larger than EVIDENCE_MAX_SIDE it is a window,
     * which may lack pieces: around the illegal move if there is one, else around the box. */
    char *grid;
    int top, left;             /* the window's first row and column, from 1 */
    int stop_row, stop_column; /* where the player stood before the illegal move; else 0 */
    Excerpt output;            /* what was printed for this maze, from its "Maze #k" on */
    Excerpt expected;          /* the canonical output for it */
} Evidence;

Evidence *evidence_gather(CheckRules rules, GBytes *input, GBytes *output);
void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

#endif
