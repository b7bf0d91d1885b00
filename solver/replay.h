/* Replays a route move by move. Knows the rules of the game, and nothing of optimality. */
#ifndef SOLVER_REPLAY_H
#define SOLVER_REPLAY_H

#include "solver/maze.h"

typedef struct {
    int64_t pushes, walks;
} Cost;

typedef enum {
    MOVE_OK,
    MOVE_UNKNOWN_LETTER,
    MOVE_INTO_WALL,
    MOVE_WALKS_INTO_BOX,
    MOVE_PUSHES_NOTHING,
    MOVE_PUSHES_BOX_INTO_WALL
} MoveResult;

typedef struct {
    const Maze *maze;
    Cell player, box;
    Cost cost;
} Replay;

Replay replay_start(const Maze *maze);

/* Applies one move. On anything but MOVE_OK the position is left as it was. */
MoveResult replay_move(Replay *replay, char move);

/* Applies moves up to the first that is not MOVE_OK, and returns how many it applied. */
size_t replay_moves(Replay *replay, const char *moves, size_t count);

/* Where a letter of either case goes, or DIRECTION_COUNT if it is no move. */
Direction move_direction(char move);

#endif
