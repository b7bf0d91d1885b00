/* Finds shortest walks by a breadth-first search, and of those the smallest in the order n, s,
 * w, e.
 *
 * Each cell remembers the step that first reached it. Suppose that the queue holds the cells at
 * one distance in the order of their smallest walks. Their neighbours are tried in the order n,
 * s, w, e, so each cell at the next distance is first reached by its smallest walk, and those
 * cells join the queue in the order of those walks too. Following the steps back from a cell
 * therefore gives its smallest shortest walk.
 *
 * A search goes only as far as it is asked to, and the next one clears only the cells that it
 * reached. So a short walk in a large maze is cheap. */
#include "solver/walk.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

/* Any other mark is MARK_STEP plus a Direction. */
enum { MARK_NONE = 0, MARK_START = 1, MARK_BOX = 2, MARK_STEP = 4 };

/* About how many marks memset clears in the time that one is cleared by way of the queue. */
enum { MEMSET_ADVANTAGE = 16 };

static void walker_forget(Walker *walker, size_t cells) {
    if (cells > walker->capacity) {
        walker_free(walker);
        walker->marks = (uint8_t *)memory_zeroed(cells, 1);
        walker->queue = (Cell *)memory_replace(NULL, 0, cells, sizeof(Cell));
        walker->capacity = cells;
    } else if (walker->reached * MEMSET_ADVANTAGE > walker->capacity) {
        memset(walker->marks, MARK_NONE, walker->capacity);
    } else {
        uint8_t *const marks = walker->marks;
        for (const Cell *cell = walker->queue, *end = cell + walker->reached; cell < end; cell++)
            marks[*cell] = MARK_NONE;
    }
}

void walker_begin(Walker *walker, const Maze *maze, Cell box, Cell from) {
    walker_forget(walker, maze_cell_count(maze));
    walker->marks[walker->queue[0] = box] = MARK_BOX;
    walker->marks[walker->queue[1] = from] = MARK_START;
    walker->expanded = 1;
    walker->reached = 2;
    walker->radius = 0;
    walker->held = 0;
}

/* A cell is new if it is floor (1) and has no mark (0). There is no branch, since no processor
 * could predict it. */
static inline Cell *walker_visit(const uint8_t *is_floor, uint8_t *marks, Cell *tail, Cell cell,
                                 Direction step) {
    const int is_new = is_floor[cell] > marks[cell];
    marks[cell] |= (uint8_t)(-is_new & (MARK_STEP + (int)step));
    *tail = cell;
    return tail + is_new;
}

/* Reaches the cells one step further away. False if there was nowhere to go from. */
static bool walker_widen(Walker *walker, const Maze *maze) {
    if (walker->expanded == walker->reached) return false;
    const uint8_t *const is_floor = maze->is_floor;
    uint8_t *const marks = walker->marks;
    const int stride = maze_stride(maze);
    Cell *tail = walker->queue + walker->reached;
    for (const Cell *head = walker->queue + walker->expanded, *end = tail; head < end; head++) {
        const Cell cell = *head;
        tail = walker_visit(is_floor, marks, tail, cell - stride, NORTH);
        tail = walker_visit(is_floor, marks, tail, cell + stride, SOUTH);
        tail = walker_visit(is_floor, marks, tail, cell - 1, WEST);
        tail = walker_visit(is_floor, marks, tail, cell + 1, EAST);
    }
    walker->expanded = walker->reached;
    walker->reached = (size_t)(tail - walker->queue);
    walker->radius++;
    return true;
}

static Direction walker_last_step(const Walker *walker, Cell cell) {
    return (Direction)(walker->marks[cell] - MARK_STEP);
}

int32_t walker_reach(Walker *walker, const Maze *maze, Cell to, int32_t limit) {
    if (walker->marks[to] == MARK_BOX) return WALK_NONE;
    if (walker->marks[to] != MARK_NONE) {
        int32_t length = 0;
        for (; walker->marks[to] != MARK_START; length++)
            to -= maze_step(maze, walker_last_step(walker, to));
        return length <= limit ? length : WALK_NONE;
    }
    while (walker->marks[to] == MARK_NONE)
        if (walker->radius >= limit || !walker_widen(walker, maze)) return WALK_NONE;
    return walker->radius;
}

Direction walker_reach_box(Walker *walker, const Maze *maze) {
    const uint8_t *const box = walker->marks + walker->queue[0];
    const int stride = maze_stride(maze);
    while ((box[-stride] | box[stride] | box[-1] | box[1]) == MARK_NONE)
        if (!walker_widen(walker, maze)) return DIRECTION_COUNT;
    return box[-stride] ? NORTH : box[stride] ? SOUTH : box[-1] ? WEST : EAST;
}

void walker_trace(const Walker *walker, const Maze *maze, Cell to, int32_t length, Text *route) {
    for (char *steps = text_extend(route, (size_t)length); length--;) {
        const Direction step = walker_last_step(walker, to);
        steps[length] = direction_walk_letter(step);
        to -= maze_step(maze, step);
    }
    assert(walker->marks[to] == MARK_START);
}

/* Moves a cell at the front to among those that are done, so that the search never goes on from it.
 * The others keep their order. */
static void walker_hold(Walker *walker, Cell cell) {
    Cell *const front = walker->queue + walker->expanded++;
    size_t ahead = 0;
    while (front[ahead] != cell) ahead++;
    memmove(front + 1, front, ahead * sizeof *front);
    *front = walker->held = cell;
}

/* Runs the search dry without going on from `gate`. Returns the steps to the gate, or WALK_NONE if
 * it meets `outside`, or more than `budget` cells, first. */
static int32_t walker_fill_pocket(Walker *walker, const Maze *maze, Cell gate, Cell outside,
                                  size_t budget) {
    int32_t to_gate = WALK_NONE;
    while (walker_widen(walker, maze)) {
        if (walker->marks[outside] != MARK_NONE || walker->reached > budget) return WALK_NONE;
        if (to_gate != WALK_NONE || walker->marks[gate] < MARK_STEP) continue;
        to_gate = walker->radius;
        walker_hold(walker, gate);
    }
    return to_gate;
}

/* Undoes the search back to where it first met `box`, and blocks that cell. Until then it made no
 * difference whether the box was there. Fails if the cell that it blocked before still counts. */
static bool walker_rewind_to_box(Walker *walker, const Maze *maze, Cell box) {
    if (walker->marks[box] < MARK_STEP) return false;
    while (walker->queue[walker->reached - 1] != box)
        walker->marks[walker->queue[--walker->reached]] = MARK_NONE;
    if (walker->marks[walker->held] != MARK_NONE) return false;
    const Cell parent = box - maze_step(maze, walker_last_step(walker, box));
    for (walker->expanded = walker->reached - 1; walker->queue[walker->expanded] != parent;)
        walker->expanded--;
    walker_hold(walker, box);
    return true;
}

/* A walk that has left the pocket never comes back to it. So it is no loss that `earlier` still
 * has its own box, if that is in the pocket. */
int32_t walker_join(Walker *walker, Walker *earlier, const Maze *maze, Cell to, Text *route) {
    const Cell earlier_box = earlier->queue[0], gate = earlier->queue[1];
    const int32_t to_gate = walker_fill_pocket(walker, maze, gate, to, earlier->reached / 2);
    if (to_gate == WALK_NONE || walker->marks[earlier_box] == MARK_NONE ||
        !walker_rewind_to_box(earlier, maze, walker->queue[0]))
        return WALK_NONE;
    while (earlier->marks[to] == MARK_NONE)
        if (!walker_widen(earlier, maze)) return WALK_NONE;
    const int32_t beyond = walker_reach(earlier, maze, to, WALK_UNLIMITED);
    if (route) walker_trace(walker, maze, gate, to_gate, route);
    if (route) walker_trace(earlier, maze, to, beyond, route);
    return to_gate + beyond;
}

int32_t walker_measure(Walker *walker, const Maze *maze, Walk walk) {
    walker_begin(walker, maze, walk.box, walk.from);
    return walker_reach(walker, maze, walk.to, WALK_UNLIMITED);
}

void walker_free(Walker *walker) {
    free(walker->marks);
    free(walker->queue);
    memset(walker, 0, sizeof *walker);
}
