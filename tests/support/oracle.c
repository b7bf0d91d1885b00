#include "tests/support/oracle.h"

#include <string.h>

/* One number orders costs, as no walk is this long. */
static const int64_t PUSH_WEIGHT = INT64_C(1) << 32;
static const int64_t UNREACHED = INT64_MAX;

typedef struct {
    Cell box, player;
} Position;

typedef struct {
    Position position;
    int64_t to_go;
} Entry;

struct Oracle {
    const Maze *maze;
    int64_t push_weight;
    int64_t *to_go;
};

static size_t position_index(const Oracle *oracle, Position position) {
    return (size_t)position.box * maze_cell_count(oracle->maze) + (size_t)position.player;
}

static int64_t to_go(const Oracle *oracle, Position position) {
    return oracle->to_go[position_index(oracle, position)];
}

static void offer(Oracle *oracle, GArray *queue, Position position, int64_t cost) {
    const uint8_t *const is_floor = oracle->maze->is_floor;
    if (!is_floor[position.box] || !is_floor[position.player] || position.box == position.player ||
        cost >= to_go(oracle, position))
        return;
    oracle->to_go[position_index(oracle, position)] = cost;
    const Entry entry = {position, cost};
    g_array_append_val(queue, entry);
}

/* Backwards from the goal. With two edge weights, two queues in order stand in for a heap. */
static void search_backwards(Oracle *oracle) {
    const Maze *const maze = oracle->maze;
    g_autoptr(GArray) walked = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GArray) pushed = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (Cell player = 0; player < (Cell)maze_cell_count(maze); player++)
        offer(oracle, walked, (Position){maze->target, player}, 0);
    for (guint w = 0, p = 0; w < walked->len || p < pushed->len;) {
        const bool take_walk =
            p == pushed->len || (w < walked->len && g_array_index(walked, Entry, w).to_go <
                                                        g_array_index(pushed, Entry, p).to_go);
        const Entry entry =
            take_walk ? g_array_index(walked, Entry, w++) : g_array_index(pushed, Entry, p++);
        const Position at = entry.position;
        if (entry.to_go > to_go(oracle, at)) continue;
        FOR_EACH_DIRECTION (direction) {
            const int step = maze_step(maze, direction);
            offer(oracle, walked, (Position){at.box, at.player - step}, entry.to_go + 1);
            if (at.player + step == at.box)
                offer(oracle, pushed, (Position){at.player, at.player - step},
                      entry.to_go + oracle->push_weight);
        }
    }
}

static Oracle *oracle_weighing(const Maze *maze, int64_t push_weight) {
    const size_t positions = maze_cell_count(maze) * maze_cell_count(maze);
    Oracle *oracle = g_new(Oracle, 1);
    *oracle = (Oracle){maze, push_weight, g_new0(int64_t, positions)};
    for (size_t i = 0; i < positions; i++) oracle->to_go[i] = UNREACHED;
    search_backwards(oracle);
    return oracle;
}

Oracle *oracle_new(const Maze *maze) { return oracle_weighing(maze, PUSH_WEIGHT); }

void oracle_free(Oracle *oracle) {
    g_free(oracle->to_go);
    g_free(oracle);
}

static Position start_of(const Oracle *oracle) {
    return (Position){oracle->maze->box, oracle->maze->player};
}

int64_t oracle_cheapest(const Maze *maze, int64_t push_weight) {
    g_autoptr(Oracle) oracle = oracle_weighing(maze, push_weight);
    return to_go(oracle, start_of(oracle));
}

bool oracle_cost(const Oracle *oracle, Cost *cost) {
    const int64_t total = to_go(oracle, start_of(oracle));
    *cost = (Cost){total / PUSH_WEIGHT, total % PUSH_WEIGHT};
    return total != UNREACHED;
}

/* Makes the move and returns its letter if it stays on an optimal route; otherwise returns 0. */
static char move_optimally(const Oracle *oracle, Position *at, Direction direction) {
    const int step = maze_step(oracle->maze, direction);
    const bool pushes = at->player + step == at->box;
    const Position next = {pushes ? at->box + step : at->box, at->player + step};
    if (to_go(oracle, next) != to_go(oracle, *at) - (pushes ? PUSH_WEIGHT : 1)) return 0;
    *at = next;
    return (pushes ? "NSWE" : "nswe")[direction];
}

char *oracle_random_route(const Oracle *oracle, GRand *random) {
    GString *route = g_string_new(NULL);
    for (Position at = start_of(oracle); at.box != oracle->maze->target;) {
        const char move =
            move_optimally(oracle, &at, (Direction)g_rand_int_range(random, 0, DIRECTION_COUNT));
        if (move) g_string_append_c(route, move);
    }
    return g_string_free(route, FALSE);
}

/* Depth first in the order n, s, w, e, so the first walk found that leads to `push` is smallest. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is one small maze's walk
static bool walk_and_push(const Oracle *oracle, Position *at, Direction push, bool *tried,
                          GString *route) {
    if (tried[at->player]) return false;
    tried[at->player] = true;
    FOR_EACH_DIRECTION (direction) {
        Position next = *at;
        const char move = move_optimally(oracle, &next, direction);
        if (!move) continue;
        g_string_append_c(route, move);
        if (next.box != at->box ? direction == push
                                : walk_and_push(oracle, &next, push, tried, route)) {
            *at = next;
            return true;
        }
        g_string_truncate(route, route->len - 1);
    }
    return false;
}

char *oracle_canonical_route(const Oracle *oracle) {
    GString *route = g_string_new(NULL);
    g_autofree bool *tried = g_new(bool, maze_cell_count(oracle->maze));
    for (Position at = start_of(oracle); at.box != oracle->maze->target;) {
        FOR_EACH_DIRECTION (push) {
            memset(tried, 0, maze_cell_count(oracle->maze));
            if (walk_and_push(oracle, &at, push, tried, route)) break;
        }
    }
    return g_string_free(route, FALSE);
}
