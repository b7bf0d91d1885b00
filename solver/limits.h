/* What the engine takes. A problem's own, smaller limits are in its problem.yaml.
 * docs/limits.md lists these beside the limits of the other parts. */
#ifndef SOLVER_LIMITS_H
#define SOLVER_LIMITS_H

enum {
    /* Four states for each cell, and four times a route's length, must fit in 32 bits. */
    MAZE_MAX_SIDE = 2000,
    ROUTE_MAX_MOVES = 100000000,
    /* The longest message, with its terminator. */
    MESSAGE_SIZE = 240
};

#endif
