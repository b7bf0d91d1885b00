/* An endless supply of test files for stress. Each feed has one recipe and its own random numbers,
 * so the feeds can be drawn from side by side and still give the same files every time. */
#ifndef MAZE_STRESS_FEED_H
#define MAZE_STRESS_FEED_H

#include "checker/requirements.h"
#include "checker/validate.h"
#include "gen/maze/maze_list.h"

/* A file ends at about this many cells, 15 classic mazes, so that a right program has time. */
enum { STRESS_FILE_CELLS = 6000 };

/* What stress may give a program: the problem's limits, or one group's limits and requirements. */
typedef struct {
    MazeLimits limits;
    Requirements require;
} MazeBounds;

/* Whether a file with so many mazes and cells can take one more, however large. */
static inline bool file_has_room(MazeLimits limits, int64_t mazes, int64_t cells) {
    return mazes < limits.mazes && cells < STRESS_FILE_CELLS &&
           (!limits.cells || cells + (int64_t)limits.rows * limits.columns <= limits.cells);
}

static inline bool bounds_allow(const MazeBounds *bounds, Solver *solver, const Maze *maze) {
    InputFault fault;
    return maze->rows <= bounds->limits.rows && maze->columns <= bounds->limits.columns &&
           requirements_check(&bounds->require, solver, maze, (InputPlace){0}, &fault);
}

typedef struct Feed Feed;

/* How many different feeds there are. The earlier ones give the smaller mazes. */
guint feed_count(void);

/* `known` holds mazes within the limits, to be given in all symmetries and with small changes. It
 * may be empty. It and `bounds` must outlive the feed. */
Feed *feed_new(guint index, uint64_t seed, const MazeBounds *bounds, const MazeList *known);
void feed_free(Feed *feed);

/* The mazes of one file, within the bounds; now and then there are none. */
MazeList *feed_next(Feed *feed);

#endif
