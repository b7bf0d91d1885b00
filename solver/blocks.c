/* Tells which sides of the box the player can walk between, without walking.
 *
 * Call walls that touch, even at a corner, one island; the ring round the grid is an island too.
 * A player who moves along rows and columns cannot cross an island, and on a flat grid nothing
 * else can be in the way: two floor cells are parted exactly when a closed loop of obstacles
 * runs between them. Before the box stood on its cell, its floor sides were joined through that
 * cell. So any loop that parts them runs through the box, and the rest of that loop is one
 * island. Hence the box parts two of its sides exactly when one island touches it on both ways
 * round from the one side to the other.
 *
 * This gives the same answers as the floor's biconnected components. But islands come from one
 * union-find pass in memory order, which is faster than the depth-first search for cut vertices,
 * and needs no stack. */
#include "solver/blocks.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

/* An island is named after its first cell. The ring takes cell 1, as 0 stands for floor. */
enum { NO_ISLAND = 0, RING_ISLAND = 1 };

static Cell island_root(int32_t *parent, Cell cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
}

static Cell island_merge(int32_t *parent, Cell a, Cell b) {
    a = island_root(parent, a);
    b = island_root(parent, b);
    return a < b ? (parent[b] = a) : (parent[a] = b);
}

/* Of a wall's four earlier neighbours, the northern one touches the other three, and the western
 * one touches the north-western. So only west and north-east can be separate so far. */
static Cell island_join(int32_t *parent, Cell wall, int stride) {
    const Cell north = parent[wall - stride], north_east = parent[wall - stride + 1];
    const Cell west = parent[wall - 1] ? parent[wall - 1] : parent[wall - stride - 1];
    if (!north && west && north_east) return island_merge(parent, west, north_east);
    const Cell aside = west ? west : north_east;
    const Cell touched = north ? north : aside;
    return touched ? touched : wall;
}

void blocks_label(Blocks *blocks, const Maze *maze) {
    const int stride = maze_stride(maze);
    const Cell end = (Cell)maze_cell_count(maze);
    MEMORY_RESERVE(int32_t, blocks->island, blocks->capacity, end);
    int32_t *const island = blocks->island;
    memset(island, NO_ISLAND, (size_t)end * sizeof *island);
    for (Cell cell = 1; cell <= stride; cell++) island[cell] = RING_ISLAND;

    /* Listing a batch's walls first spares the processor a wrong guess at each of them. */
    enum { BATCH = 512 }; /* 2 KiB of cells, which stay in the first-level cache */
    Cell walls[BATCH] = {0};
    for (Cell cell = stride + 1; cell < end;) {
        const Cell batch_end = end - cell < BATCH ? end : cell + BATCH;
        int count = 0;
        for (; cell < batch_end; cell++) {
            walls[count] = cell;
            count += maze->is_floor[cell] ^ 1;
        }
        for (int i = 0; i < count; i++) island[walls[i]] = island_join(island, walls[i], stride);
    }
    /* A parent precedes its child, so one pass takes every wall to its root. */
    for (Cell cell = 1; cell < end; cell++) island[cell] = island[island[cell]];
    assert(island[end - 1] == RING_ISLAND);
}

void blocks_free(Blocks *blocks) {
    free(blocks->island);
    memset(blocks, 0, sizeof *blocks);
}

/* The three cells at a corner of the box touch each other, so they hold one island at most.
 * A corner with none gets `unique`, which equals nothing else. */
static inline int32_t corner_island(const int32_t *box, int step, int cross_step, int32_t unique) {
    const int32_t island = box[step] | box[cross_step] | box[step + cross_step];
    return island ? island : unique;
}

SideSet blocks_sides_reached(const Blocks *blocks, const Maze *maze, Cell box, Direction side) {
    const Direction left = direction_across(side), right = direction_opposite(left);
    const int near_step = maze_step(maze, side), left_step = maze_step(maze, left);
    const int32_t *const at = blocks->island + box;
    const int32_t near_left = corner_island(at, near_step, left_step, -1);
    const int32_t near_right = corner_island(at, near_step, -left_step, -2);
    const int32_t far_left = corner_island(at, -near_step, left_step, -3);
    const int32_t far_right = corner_island(at, -near_step, -left_step, -4);

    /* A side that is wall joins its own two corners, so it counts as parted too. */
    const SideSet left_side = 1U << left, right_side = 1U << right;
    const SideSet far_side = 1U << direction_opposite(side);
    const SideSet parted =
        (near_left == near_right) * (left_side | far_side | right_side) |
        (near_left == far_left) * left_side | (near_right == far_right) * right_side |
        (far_left == far_right) * far_side | (near_left == far_right) * (left_side | far_side) |
        (near_right == far_left) * (right_side | far_side);
    return ALL_SIDES & ~parted;
}
