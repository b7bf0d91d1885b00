/* Measures and spells the walk between two pushes.
 *
 * A turn along the box takes 0, 2 or 4 steps, and is read off the eight cells round it. Any
 * other needs a search. In a maze that is built to be hard, the box travels along a corridor and
 * the player must go the same long way round for push after push. Searching for each of those
 * turns afresh would cost the whole maze each time. So the search for the last long turn is
 * kept, and the next one reuses it if all its ways lead through that search's start
 * (walker_join). */
#include "solver/turn.h"

#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

static int compare_long_turns(const void *a, const void *b) {
    const Turn x = ((const LongTurn *)a)->turn, y = ((const LongTurn *)b)->turn;
    return x.state != y.state ? x.state - y.state : (int)x.next_push - (int)y.next_push;
}

static const LongTurn *turns_find(const Turns *turns, Turn turn) {
    const LongTurn key = {turn, 0, 0};
    if (turns->sorted_count == 0) return NULL;
    return (const LongTurn *)bsearch(&key, turns->kept, turns->sorted_count, sizeof key,
                                     compare_long_turns);
}

static Cell turn_end(const Maze *maze, Turn turn) {
    return state_box(turn.state) - maze_step(maze, turn.next_push);
}

static void begin_turn(Walker *walker, const Maze *maze, Turn turn) {
    const Cell box = state_box(turn.state);
    walker_begin(walker, maze, box, box - maze_step(maze, state_facing(turn.state)));
}

static int32_t search_turn(Walker *walker, const Maze *maze, Turn turn, int32_t limit,
                           Text *route) {
    begin_turn(walker, maze, turn);
    const int32_t length = walker_reach(walker, maze, turn_end(maze, turn), limit);
    if (route) walker_trace(walker, maze, turn_end(maze, turn), length, route);
    return length;
}

void turns_forget(Turns *turns) {
    turns->kept_count = turns->sorted_count = turns->kept_steps.length = 0;
}

int32_t turns_measure(Turns *turns, const Maze *maze, Turn turn, int32_t limit) {
    const LongTurn *kept = turns_find(turns, turn);
    if (kept) return kept->length;
    const int32_t length = search_turn(&turns->walker, maze, turn, limit, NULL);
    return length == WALK_NONE ? limit + 1 : length;
}

/* Round a free corner: one step aside, then one in the direction that the player faced. */
static void append_corner_steps(Turn turn, Text *route) {
    char *const steps = text_extend(route, 2);
    steps[0] = direction_walk_letter(direction_opposite(turn.next_push));
    steps[1] = direction_walk_letter(state_facing(turn.state));
}

/* Long turns on one route tend to share their way: back along the box's track, then round. */
static const LongTurn *turns_keep(Turns *turns, const Maze *maze, Turn turn, bool with_steps) {
    Text *const steps = with_steps ? &turns->kept_steps : NULL;
    LongTurn kept = {turn, WALK_NONE, turns->kept_steps.length};
    if (turns->kept_count > 0) {
        begin_turn(&turns->walker, maze, turn);
        kept.length =
            walker_join(&turns->walker, &turns->last_long, maze, turn_end(maze, turn), steps);
    }
    if (kept.length == WALK_NONE)
        kept.length = search_turn(&turns->last_long, maze, turn, WALK_UNLIMITED, steps);
    MEMORY_GROW(LongTurn, turns->kept, turns->kept_capacity, turns->kept_count + 1,
                turns->kept_count);
    turns->kept[turns->kept_count] = kept;
    return &turns->kept[turns->kept_count++];
}

int32_t turns_walk(Turns *turns, const Maze *maze, Turn turn, bool keep, Text *route) {
    const int32_t bound = turn_lower_bound(maze, turn);
    if (bound <= 2) {
        if (bound == 2 && route) append_corner_steps(turn, route);
        return bound;
    }
    const LongTurn *kept = turns_find(turns, turn);
    if (!kept && keep) kept = turns_keep(turns, maze, turn, route != NULL);
    if (!kept) return search_turn(&turns->walker, maze, turn, WALK_UNLIMITED, route);
    const size_t length = (size_t)kept->length;
    if (route) memcpy(text_extend(route, length), turns->kept_steps.bytes + kept->steps_at, length);
    return kept->length;
}

void turns_settle(Turns *turns) {
    if (turns->kept_count)
        qsort(turns->kept, turns->kept_count, sizeof(LongTurn), compare_long_turns);
    turns->sorted_count = turns->kept_count;
}

void turns_free(Turns *turns) {
    walker_free(&turns->walker);
    walker_free(&turns->last_long);
    free(turns->kept);
    text_free(&turns->kept_steps);
    memset(turns, 0, sizeof *turns);
}
