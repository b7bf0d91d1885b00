#include "cli/report/trail.h"

static bool is_push(Mark mark) { return mark >= MARK_PUSHED_NORTH && mark <= MARK_PUSHED_TWO_WAYS; }

static Mark combine(Mark a, Mark b) {
    return is_push(a) && is_push(b) && a != b ? MARK_PUSHED_TWO_WAYS : MAX(a, b);
}

static void leave(Trail *trail, Cell cell, Mark mark) {
    trail->marks[cell] = (uint8_t)combine(trail->marks[cell], mark);
}

static void leave_moves(Trail *trail, const Route *route) {
    Replay replay = replay_start(trail->maze);
    for (size_t i = 0; i < route->legal; i++) {
        const Cell box = replay.box;
        replay_move(&replay, route->moves[i]);
        if (replay.box == box) leave(trail, replay.player, MARK_WALKED);
        else leave(trail, box, (Mark)(MARK_PUSHED_NORTH + move_direction(route->moves[i])));
    }
}

/* The cell that the illegal move, or the box that it pushes, would enter. */
static Cell blocked_cell(const Route *route) {
    Replay replay = route->end;
    const char move = route->moves[route->legal];
    const MoveResult result = replay_move(&replay, move);
    if (result == MOVE_UNKNOWN_LETTER) return replay.player;
    return (result == MOVE_PUSHES_BOX_INTO_WALL ? replay.box : replay.player) +
           maze_step(replay.maze, move_direction(move));
}

static void leave_ending(Trail *trail, const Route *route) {
    const Replay end = route->end;
    if (end.box != trail->maze->target || route->slip == SLIP_ILLEGAL) {
        leave(trail, end.player, MARK_PLAYER_STOPS);
        if (end.box != trail->maze->box) leave(trail, end.box, MARK_BOX_STOPS);
        trail->focus = end.box;
    }
    if (route->slip == SLIP_NONE) return;
    const bool illegal = route->slip == SLIP_ILLEGAL;
    trail->focus = illegal ? blocked_cell(route) : route_position(route, route->slip_at + 1).player;
    leave(trail, trail->focus, illegal ? MARK_ILLEGAL : MARK_STRAYS);
}

Trail trail_of(const Route *route) {
    const Maze *const maze = route->end.maze;
    Trail trail = {maze, g_new(uint8_t, maze_cell_count(maze)), maze->box};
    for (size_t cell = 0; cell < maze_cell_count(maze); cell++)
        trail.marks[cell] = maze->is_floor[cell] ? MARK_FLOOR : MARK_WALL;
    leave(&trail, maze->player, MARK_PLAYER);
    leave(&trail, maze->box, MARK_BOX);
    leave(&trail, maze->target, MARK_TARGET);
    if (!route->moves) return trail;
    leave_moves(&trail, route);
    leave_ending(&trail, route);
    return trail;
}

void trail_clear(Trail *trail) { g_clear_pointer(&trail->marks, g_free); }

Mark trail_mark(const Trail *trail, Area area) {
    const Maze *const maze = trail->maze;
    Mark shown = MARK_FLOOR;
    int walls = 0;
    for (int row = area.top; row < area.top + area.rows; row++) {
        for (int column = area.left; column < area.left + area.columns; column++) {
            const Mark mark = trail->marks[maze_cell(maze, row, column)];
            shown = combine(shown, mark);
            walls += mark == MARK_WALL;
        }
    }
    return shown == MARK_WALL && 2 * walls < area.rows * area.columns ? MARK_FLOOR : shown;
}
