/* A contestant's route laid over its maze, with the move that is most worth a look. Evidence and
 * pictures both start from this, so they mark the same move. */
#ifndef MAZE_ROUTE_H
#define MAZE_ROUTE_H

#include "checker/answer_parts.h"
#include "checker/check.h"
#include "gen/maze/input_file.h"

/* Finding the first wasted move takes a dozen searches, so larger mazes go without. */
enum { ROUTE_MAX_SEARCHED_CELLS = 10000 };

/* In the order in which the checker looks for them. */
typedef enum {
    MISTAKE_NONE,
    MISTAKE_ILLEGAL, /* the move breaks the rules */
    MISTAKE_SHORT,   /* it is the last, and the box is not on the target */
    MISTAKE_WASTED,  /* no optimal route goes on this way */
    MISTAKE_DIFFERS, /* the canonical route goes another way */
    MISTAKE_COUNT
} Mistake;

/* "illegal", "short", "wasted" or "differs"; NULL for none. */
const char *mistake_name(Mistake mistake);

/* It borrows its maze. */
typedef struct {
    char *moves;   /* in CLASSIC_LETTERS; NULL if there is no route */
    char *written; /* the same in the problem's letters, with '?' for what cannot be printed */
    size_t length;
    size_t legal; /* how many of the moves keep to the rules */
    Replay end;   /* after those */
    Mistake mistake;
    size_t mistake_at; /* from 0 */
} Route;

void route_clear(Route *route);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Route, route_clear)

/* Where the player and the box stand after `steps` legal moves. */
Replay route_position(const Route *route, size_t steps);

typedef struct {
    CheckRules rules;
    Maze maze;
    SolveResult result;
    Route optimal; /* the canonical one */
} SolvedMaze;

/* Takes the maze over, leaving it empty, and solves it. `rules` must name a variant. */
SolvedMaze *solved_maze_new(CheckRules rules, Maze *maze);
void solved_maze_free(SolvedMaze *solved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SolvedMaze, solved_maze_free)

Route route_of_answer(const SolvedMaze *solved, AnswerParts answer);

/* A stretch of a route, with all that is needed to replay it without the rest. */
typedef struct {
    char *moves;       /* as written; NULL if there is no route */
    int64_t skipped;   /* the moves before it */
    int64_t legal;     /* how many of `moves` keep to the rules */
    bool is_cut;       /* more moves follow it */
    Replay start, end; /* before it, and after the whole route's legal moves; with no maze */
    Mistake mistake;
    int64_t mistake_at; /* in `moves`, from 0 */
} RoutePart;

/* The stretch that holds the mistake, or else the start, with at most `most` legal moves. */
RoutePart route_part(const Route *route, size_t most);
void route_part_clear(RoutePart *part);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RoutePart, route_part_clear)

#endif
