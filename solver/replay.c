#include "solver/replay.h"

Replay replay_start(const Maze *maze) {
    const Replay replay = {maze, maze->player, maze->box, {0, 0}};
    return replay;
}

Direction move_direction(char move) {
    switch (move | ('a' - 'A')) {
    case 'n':
        return NORTH;
    case 's':
        return SOUTH;
    case 'w':
        return WEST;
    case 'e':
        return EAST;
    default:
        return DIRECTION_COUNT;
    }
}

MoveResult replay_move(Replay *replay, char move) {
    const Direction direction = move_direction(move);
    if (direction == DIRECTION_COUNT) return MOVE_UNKNOWN_LETTER;
    const int step = maze_step(replay->maze, direction);
    const Cell ahead = replay->player + step;
    if (!replay->maze->is_floor[ahead]) return MOVE_INTO_WALL;
    if (move == direction_walk_letter(direction)) {
        if (ahead == replay->box) return MOVE_WALKS_INTO_BOX;
        replay->cost.walks++;
    } else {
        if (ahead != replay->box) return MOVE_PUSHES_NOTHING;
        if (!replay->maze->is_floor[ahead + step]) return MOVE_PUSHES_BOX_INTO_WALL;
        replay->box += step;
        replay->cost.pushes++;
    }
    replay->player = ahead;
    return MOVE_OK;
}

size_t replay_moves(Replay *replay, const char *moves, size_t count) {
    size_t applied = 0;
    while (applied < count && replay_move(replay, moves[applied]) == MOVE_OK) applied++;
    return applied;
}
