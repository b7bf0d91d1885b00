/* The walk between two pushes, from one side of the box to another. Most are read off the cells
 * round the box. The rest need a search, which can be cut short, and whose result is kept when it
 * is long. A zeroed Turns is ready for use. */
#ifndef SOLVER_TURN_H
#define SOLVER_TURN_H

#include "solver/pushes.h"
#include "solver/walk.h"

/* The player must be able to get there. */
typedef struct {
    State state;
    Direction next_push;
} Turn;

typedef struct {
    Turn turn;
    int32_t length;
    size_t steps_at;
} LongTurn;

typedef struct {
    Walker walker;
    Walker last_long; /* the latest kept turn that needed a whole search */
    LongTurn *kept;
    size_t kept_count, sorted_count, kept_capacity;
    Text kept_steps;
} Turns;

/* The least that a turn takes when the way is not clear along the box. All four sides have one
 * colour of a chessboard, so a turn's length is even. Every way of 2 or 4 steps from one side to
 * another runs along the box, or passes the corner that was found to be wall. */
enum { TURN_DETOUR_MIN = 6 };

/* The length of a turn along the box (0, 2 or 4), or else TURN_DETOUR_MIN. */
static inline int32_t turn_lower_bound(const Maze *maze, Turn turn) {
    const Direction facing = state_facing(turn.state);
    const uint8_t *const box = maze->is_floor + state_box(turn.state);
    const int ahead = maze_step(maze, facing);
    if (turn.next_push == direction_opposite(facing)) {
        const int aside = maze_step(maze, direction_across(facing));
        const bool by_one = box[aside - ahead] && box[aside] && box[aside + ahead];
        const bool by_other = box[-aside - ahead] && box[-aside] && box[ahead - aside];
        return by_one || by_other ? 4 : TURN_DETOUR_MIN;
    }
    if (turn.next_push == facing) return 0;
    return box[-ahead - maze_step(maze, turn.next_push)] ? 2 : TURN_DETOUR_MIN;
}

void turns_forget(Turns *turns);

/* The turn's length if it is kept or at most `limit`. Otherwise limit + 1, a lower bound. */
int32_t turns_measure(Turns *turns, const Maze *maze, Turn turn, int32_t limit);

/* Returns the turn's length, and appends its steps to `route` unless that is NULL. If `keep`, the
 * turn is kept from the next turns_settle on. */
int32_t turns_walk(Turns *turns, const Maze *maze, Turn turn, bool keep, Text *route);
void turns_settle(Turns *turns);

void turns_free(Turns *turns);

#endif
