#include "tests/support/trait_oracle.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS = 9 * 9, MOST_PUSHES = 4 * 7 * 7, FAR = 1000000 };

/* One push of a route that is being listed. */
typedef struct {
    Cell box; /* after it */
    Direction push;
    int walk; /* before it */
} Push;

typedef struct {
    const Maze *maze;
    int64_t *values;
    int walks[CELLS][CELLS][CELLS]; /* by box, from and to */
    int pushes_left[CELLS][CELLS];  /* by box and player */
    Push route[MOST_PUSHES + 1];    /* the first holds where the box starts */
    int least_stands[CELLS];
    int64_t fewest_unrepeated;
} Listing;

static bool is_free(const Maze *maze, Cell box, Cell cell) {
    return maze->is_floor[cell] && cell != box;
}

static void find_walks(const Maze *maze, Cell box, Cell from, int walks[CELLS]) {
    for (Cell cell = 0; cell < CELLS; cell++) walks[cell] = FAR;
    if (!maze->is_floor[box] || !is_free(maze, box, from)) return;
    Cell queue[CELLS] = {from};
    walks[from] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        FOR_EACH_DIRECTION (step) {
            const Cell next = queue[head] + maze_step(maze, step);
            if (is_free(maze, box, next) && walks[next] == FAR)
                walks[queue[tail++] = next] = walks[queue[head]] + 1;
        }
}

/* The walk to where `push` can be made, or FAR. */
static int walk_to_push(const Listing *listing, Cell box, Cell player, Direction push) {
    const Maze *maze = listing->maze;
    const int step = maze_step(maze, push);
    if (!maze->is_floor[box] || !maze->is_floor[box + step]) return FAR;
    return listing->walks[box][player][box - step];
}

#define FOR_EACH_POSITION(maze, box, player)                                                       \
    for (Cell box = 0; (box) < (Cell)maze_cell_count(maze); (box)++)                               \
        for (Cell player = 0; (player) < (Cell)maze_cell_count(maze); (player)++)

static void find_pushes_left(Listing *listing) {
    const Maze *maze = listing->maze;
    FOR_EACH_POSITION(maze, box, player) {
        find_walks(maze, box, player, listing->walks[box][player]);
        listing->pushes_left[box][player] = box == maze->target ? 0 : FAR;
    }
    for (bool changed = true; changed;) {
        changed = false;
        FOR_EACH_POSITION(maze, box, player) FOR_EACH_DIRECTION (push) {
            if (walk_to_push(listing, box, player, push) == FAR) continue;
            const int left = 1 + listing->pushes_left[box + maze_step(maze, push)][box];
            if (left >= listing->pushes_left[box][player]) continue;
            listing->pushes_left[box][player] = left;
            changed = true;
        }
    }
}

static int distance_to_target(const Maze *maze, Cell cell) {
    return abs(maze_row(maze, cell) - maze_row(maze, maze->target)) +
           abs(maze_column(maze, cell) - maze_column(maze, maze->target));
}

static void note_route(Listing *listing, int pushes) {
    const Maze *maze = listing->maze;
    int64_t *const values = listing->values;
    int stands[CELLS] = {0}, walks = 0, longest = 0, turns = 0, furthest = 0;
    for (int i = 0; i <= pushes; i++) {
        const Push each = listing->route[i];
        stands[each.box]++;
        walks += each.walk;
        longest = MAX(longest, each.walk);
        turns += i > 1 && each.push != listing->route[i - 1].push;
        furthest = MAX(furthest, distance_to_target(maze, each.box));
    }
    for (Cell cell = 0; cell < CELLS; cell++)
        listing->least_stands[cell] = MIN(listing->least_stands[cell], stands[cell]);
    values[TRAIT_TURNS] = MIN(values[TRAIT_TURNS], turns);
    values[TRAIT_AWAY] = MIN(values[TRAIT_AWAY], furthest - distance_to_target(maze, maze->box));
    if (walks > values[TRAIT_WALKS]) return;
    const bool is_tie = walks == values[TRAIT_WALKS];
    values[TRAIT_WALKS] = walks;
    values[TRAIT_TIES] = is_tie ? values[TRAIT_TIES] + 1 : 1;
    values[TRAIT_LONGEST_WALK] = is_tie ? MIN(values[TRAIT_LONGEST_WALK], longest) : longest;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void list_fewest_pushes(Listing *listing, Cell player, int pushes) {
    const Cell box = listing->route[pushes].box;
    if (box == listing->maze->target) {
        note_route(listing, pushes);
        return;
    }
    FOR_EACH_DIRECTION (push) {
        const Push next = {box + maze_step(listing->maze, push), push,
                           walk_to_push(listing, box, player, push)};
        if (next.walk == FAR ||
            listing->pushes_left[next.box][box] + 1 != listing->pushes_left[box][player])
            continue;
        listing->route[pushes + 1] = next;
        list_fewest_pushes(listing, box, pushes + 1);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void list_unrepeated(Listing *listing, Cell box, Cell player, int pushes, bool *used) {
    const int left = listing->pushes_left[box][player];
    if (used[box] || left == FAR || pushes + left >= listing->fewest_unrepeated) return;
    if (left == 0) listing->fewest_unrepeated = pushes;
    used[box] = true;
    FOR_EACH_DIRECTION (push)
        if (walk_to_push(listing, box, player, push) != FAR)
            list_unrepeated(listing, box + maze_step(listing->maze, push), box, pushes + 1, used);
    used[box] = false;
}

/* Goes through every count of pushes, with the fewest moves to each position in exactly so many. */
static void list_by_pushes(const Listing *listing) {
    const Maze *maze = listing->maze;
    int64_t *const values = listing->values;
    int moves[CELLS][CELLS] = {0}, next[CELLS][CELLS]; /* 1 more than the moves; 0 if none */
    bool is_state[CELLS][DIRECTION_COUNT] = {0};
    moves[maze->box][maze->player] = 1;
    for (int pushes = 0; pushes <= 4 * maze->rows * maze->columns; pushes++) {
        const int64_t extra = pushes - values[TRAIT_PUSHES];
        memset(next, 0, sizeof next);
        FOR_EACH_POSITION(maze, box, player) {
            if (!moves[box][player]) continue;
            if (box == maze->target && extra > 0)
                values[TRAIT_TRADE_OFF] =
                    MAX(values[TRAIT_TRADE_OFF],
                        (values[TRAIT_MOVES] + 1 - moves[box][player]) / extra);
            FOR_EACH_DIRECTION (way) {
                const Cell ahead = box + maze_step(maze, way);
                if (listing->walks[box][player][ahead] != FAR && !is_state[box][way]) {
                    is_state[box][way] = true;
                    values[TRAIT_STATES]++;
                    if (box == maze->target) values[TRAIT_DOORWAY] = extra;
                }
                const int total = moves[box][player] + walk_to_push(listing, box, player, way) + 1;
                if (total < FAR && (!next[ahead][box] || total < next[ahead][box]))
                    next[ahead][box] = total;
            }
        }
        memcpy(moves, next, sizeof moves);
    }
}

static TraitId find_obstacle(const Listing *listing) {
    const Maze *maze = listing->maze;
    bool reached[CELLS] = {0}, meets_box = false;
    reached[maze->box] = true;
    for (int round = 0; round < CELLS; round++)
        for (Cell box = 0; box < CELLS; box++)
            FOR_EACH_DIRECTION (push) {
                const int step = maze_step(maze, push);
                if (reached[box] && maze->is_floor[box - step] && maze->is_floor[box + step])
                    reached[box + step] = true;
            }
    FOR_EACH_DIRECTION (side)
        meets_box |=
            listing->walks[maze->box][maze->player][maze->box + maze_step(maze, side)] != FAR;
    return !reached[maze->target] ? TRAIT_BOX_STUCK : meets_box ? TRAIT_NO_ROOM : TRAIT_CUT_OFF;
}

static void list_solvable(Listing *listing, int pushes) {
    const Maze *maze = listing->maze;
    int64_t *const values = listing->values;
    values[TRAIT_SOLVABLE] = true;
    values[TRAIT_PUSHES] = pushes;
    values[TRAIT_WALKS] = values[TRAIT_TURNS] = values[TRAIT_AWAY] = FAR;
    values[TRAIT_TRADE_OFF] = 0;
    for (Cell cell = 0; cell < CELLS; cell++) listing->least_stands[cell] = FAR;
    listing->route[0] = (Push){.box = maze->box};
    list_fewest_pushes(listing, maze->player, 0);
    values[TRAIT_MOVES] = pushes + values[TRAIT_WALKS];
    for (Cell cell = 0; cell < CELLS; cell++)
        values[TRAIT_STANDS] = MAX(values[TRAIT_STANDS], listing->least_stands[cell]);

    bool used[CELLS] = {0};
    listing->fewest_unrepeated = FAR;
    list_unrepeated(listing, maze->box, maze->player, 0, used);
    values[TRAIT_REVISIT_LOSS] =
        listing->fewest_unrepeated == FAR ? TRAIT_SATURATED : listing->fewest_unrepeated - pushes;
}

void trait_oracle(const Maze *maze, int64_t values[TRAIT_COUNT]) {
    g_assert(maze->rows <= 7 && maze->columns <= 7);
    g_autofree Listing *listing = g_new(Listing, 1);
    listing->maze = maze;
    listing->values = values;
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++)
        values[trait] = trait_needs_route(trait) ? TRAIT_UNDEFINED : 0;
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++) {
            if (maze->is_floor[maze_cell(maze, row, column)]) continue;
            values[TRAIT_WALLS]++;
            values[TRAIT_INNER_WALLS] +=
                row != 1 && row != maze->rows && column != 1 && column != maze->columns;
        }
    find_pushes_left(listing);
    const int pushes = listing->pushes_left[maze->box][maze->player];
    if (pushes == FAR) values[find_obstacle(listing)] = true;
    else list_solvable(listing, pushes);
    list_by_pushes(listing);
}
