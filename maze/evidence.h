/* What a report needs to show why a test of mazes failed. Its size is bounded, whatever the maze's.
 *
 * For a wrong answer the checker names the maze. After a crash or a timeout the output tells
 * nothing, since the answers that were still in the program's buffer are lost. Then a maze is named
 * only if running the program again, on the first mazes of the test, shows which one it is. */
#ifndef MAZE_EVIDENCE_H
#define MAZE_EVIDENCE_H

#include "maze/route.h"
#include "toolkit/judge/checkers/checker.h"

/* These keep a failure to about 30 KiB of a result file, and a classic maze whole. */
enum { EVIDENCE_MAX_SIDE = 64, EVIDENCE_MAX_TEXT = 8192 };

/* The start of a text, as valid UTF-8. */
typedef struct {
    char *text;
    bool is_cut;
} Excerpt;

/* How the maze at fault is known. */
typedef enum {
    FOUND_UNRECORDED, /* by release 1.0, whose maze can be trusted only for a wrong answer */
    FOUND_NOWHERE,
    FOUND_BY_CHECKER,
    FOUND_BY_RERUN,
    FOUND_ONLY_MAZE,
    FOUND_COUNT
} FoundBy;

/* As a result file has it; NULL for FOUND_UNRECORDED. */
const char *found_by_name(FoundBy found_by);

typedef struct {
    int64_t maze; /* from 1; 0 if no one maze is at fault, and then `grid` is NULL */
    int64_t move; /* the illegal move of the route, from 1; 0 if there is none */
    FoundBy found_by;
    bool is_output_right;
    int rows, columns; /* of the whole maze */
    /* Rows of "#.SBT", each ending in '\n'. Of a maze larger than EVIDENCE_MAX_SIDE it is a window,
     * which may lack pieces: around the route's mistake if there is one, else around the box. */
    char *grid;
    int top, left;             /* the window's first row and column, from 1 */
    Cell player, box, target;  /* in the whole maze; 0 if a result file does not say */
    int stop_row, stop_column; /* where the player stood before the illegal move; else 0 */
    Excerpt output;   /* what was printed for this maze; with no maze, all that is in doubt */
    Excerpt expected; /* the canonical output for it */
    RoutePart route;  /* of a wrong answer */
} Evidence;

/* `rules` must name a variant. */
Evidence *evidence_of_failure(CheckRules rules, const Failure *failure);

void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

/* Reads on to maze `number`, and leaves it in `maze`. */
bool read_numbered_maze(Scanner *input, const Variant *variant, int64_t number, Maze *maze);

#endif
