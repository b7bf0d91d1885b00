/* Each cell remembers the step that first reached it. The queue holds the cells of one distance in
 * the order of their smallest walks, and neighbours are tried in the order n, s, w, e; so the first
 * arrival is by the smallest walk, and following the steps back gives that walk. */
#include "solver/walk.h"

#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

/* Any other mark is MARK_STEP plus a Direction. */
enum { MARK_NONE = 0, MARK_START = 1, MARK_BOX = 2, MARK_STEP = 4 };

static void walker_forget(Walker *walker, size_t cells) {
    if (cells > walker->capacity) {
        walker_free(walker);
        walker->marks = (uint8_t *)memory_zeroed(cells, 1);
        walker->queue = (Cell *)memory_resize(NULL, cells, sizeof(Cell));
        walker->capacity = cells;
    } else if (walker->reached * 16 > walker->capacity) {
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
}

/* Free of branches, which no processor could predict here. */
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
