/* What a picture shows: a maze with an optimal route, and a contestant's attempt at it. */
#ifndef CLI_REPORT_MAZE_ROUTE_H
#define CLI_REPORT_MAZE_ROUTE_H

#include "checker/check.h"
#include "gen/maze/input_file.h"

/* Finding the first wasted move takes a dozen searches, so larger mazes go without. */
enum { ROUTE_MAX_SEARCHED_CELLS = 10000 };

/* The move of a route that is most worth a look. */
typedef enum {
    MISTAKE_NONE,
    MISTAKE_ILLEGAL, /* it breaks the rules */
    MISTAKE_WASTED,  /* no optimal route goes on this way */
    MISTAKE_DIFFERS  /* the optimal route that is shown goes another way */
} Mistake;

/* Borrows its moves and its maze. */
typedef struct {
    const char *moves; /* NULL if there is no route */
    size_t length;     /* as written */
    size_t legal;      /* how many of them keep to the rules */
    Replay end;        /* after those */
    Mistake mistake;
    size_t mistake_at; /* from 0 */
} Route;

typedef struct {
    Maze maze;
    SolveResult result;
    Text optimal_moves;
    Route optimal;
} SolvedMaze;

/* Takes the maze over, leaving it empty, and solves it. */
SolvedMaze *solved_maze_new(Maze *maze);
void solved_maze_free(SolvedMaze *solved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SolvedMaze, solved_maze_free)

/* How many tokens make one maze's answer. */
static inline int answer_token_count(const Variant *variant) {
    return variant->prints_route ? 3 : 1;
}

/* Moves `output` to its answer for maze `number`, however wrong the answers before it are. */
void answer_seek(const Variant *variant, int64_t number, Scanner *output);

/* The route in one maze's answer, which is what `answer`, a scanner of bytes, has next. */
Route route_of_answer(const SolvedMaze *solved, const Variant *variant, Scanner answer);

/* Where the player and the box stand after `steps` legal moves. */
Replay route_position(const Route *route, size_t steps);

#endif
