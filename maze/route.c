#include "maze/route.h"

/* Enough of a route to see what follows its mistake. */
enum { MOVES_AFTER_MISTAKE = 40 };

const char *mistake_name(Mistake mistake) {
    static const char *const names[MISTAKE_COUNT] = {[MISTAKE_ILLEGAL] = "illegal",
                                                     [MISTAKE_SHORT] = "short",
                                                     [MISTAKE_WASTED] = "wasted",
                                                     [MISTAKE_DIFFERS] = "differs"};
    return names[mistake];
}

/* `written` is in the problem's letters, and empty if there is no route. */
static Route route_follow(const SolvedMaze *solved, Span written) {
    Route route = {.length = written.length, .end = replay_start(&solved->maze)};
    if (written.length == 0) return route;
    route.written = g_malloc0(written.length + 1);
    for (size_t i = 0; i < written.length; i++)
        route.written[i] = g_ascii_isgraph(written.bytes[i]) ? written.bytes[i] : NOT_A_MOVE;
    route.moves = g_strdup(route.written);
    variant_read_moves(solved->rules.variant, route.moves, route.length);
    route.legal = replay_moves(&route.end, route.moves, route.length);
    return route;
}

void route_clear(Route *route) {
    g_clear_pointer(&route->moves, g_free);
    g_clear_pointer(&route->written, g_free);
}

Replay route_position(const Route *route, size_t steps) {
    g_assert(steps <= route->legal);
    Replay replay = replay_start(route->end.maze);
    replay_moves(&replay, route->moves, steps);
    return replay;
}

SolvedMaze *solved_maze_new(CheckRules rules, Maze *maze) {
    g_autoptr(Solver) solver = solver_new();
    g_auto(Text) moves = {0};
    Cost cost;
    SolvedMaze *solved = g_new(SolvedMaze, 1);
    *solved = (SolvedMaze){.rules = rules, .maze = *maze};
    *maze = (Maze){0};
    solved->result = solver_route(solver, &solved->maze, &cost, &moves);
    const size_t length = solved->result == SOLVE_FOUND ? moves.length : 0;
    variant_spell_moves(rules.variant, moves.bytes, length);
    solved->optimal = route_follow(solved, (Span){length ? moves.bytes : "", length});
    return solved;
}

void solved_maze_free(SolvedMaze *solved) {
    maze_free(&solved->maze);
    route_clear(&solved->optimal);
    g_free(solved);
}

static bool can_end_optimally(const SolvedMaze *solved, Solver *solver, Replay position) {
    Maze rest = solved->maze;
    Cost to_go = {0, 0};
    rest.player = position.player;
    rest.box = position.box;
    if (rest.box != rest.target && solver_cost(solver, &rest, &to_go) != SOLVE_FOUND) return false;
    const Cost best = solved->optimal.end.cost;
    return position.cost.pushes + to_go.pushes == best.pushes &&
           position.cost.walks + to_go.walks == best.walks;
}

/* The first `good` moves begin an optimal route. Once a beginning does not, no longer one does, so
 * the first wasted move can be found by halving. Gives route->legal if none is wasted. */
static size_t first_wasted_move(const SolvedMaze *solved, const Route *route, size_t good) {
    g_autoptr(Solver) solver = solver_new();
    size_t bad = MIN(route->legal, solved->optimal.length) + 1;
    while (bad - good > 1) {
        const size_t middle = good + (bad - good) / 2;
        if (can_end_optimally(solved, solver, route_position(route, middle))) good = middle;
        else bad = middle;
    }
    return good;
}

static Mistake find_mistake(const SolvedMaze *solved, const Route *route, size_t *at) {
    *at = route->legal;
    if (route->legal < route->length) return MISTAKE_ILLEGAL;
    *at = route->length - 1;
    if (route->end.box != solved->maze.target) return MISTAKE_SHORT;

    const Route *const optimal = &solved->optimal;
    *at = 0;
    if (!optimal->moves) return MISTAKE_NONE;
    while (*at < MIN(route->length, optimal->length) && route->moves[*at] == optimal->moves[*at])
        ++*at;
    if (*at == route->length) return MISTAKE_NONE;
    if (route->length == optimal->length && route->end.cost.pushes == optimal->end.cost.pushes)
        return solved->rules.ties == TIES_CANONICAL ? MISTAKE_DIFFERS : MISTAKE_NONE;
    if (solved->maze.rows * solved->maze.columns > ROUTE_MAX_SEARCHED_CELLS) return MISTAKE_DIFFERS;
    *at = first_wasted_move(solved, route, *at);
    g_assert(*at < route->length);
    return MISTAKE_WASTED;
}

Route route_of_answer(const SolvedMaze *solved, AnswerParts answer) {
    Route route = route_follow(solved, answer.is_route ? answer.value : (Span){"", 0});
    if (route.moves) route.mistake = find_mistake(solved, &route, &route.mistake_at);
    if (route.mistake == MISTAKE_NONE) route.mistake_at = 0;
    return route;
}

RoutePart route_part(const Route *route, size_t most) {
    g_assert(most > MOVES_AFTER_MISTAKE);
    if (!route->moves) return (RoutePart){0};
    const size_t needed = MIN(route->legal, route->mistake_at + MOVES_AFTER_MISTAKE);
    const size_t from = needed - MIN(needed, most), legal = MIN(route->legal - from, most);
    const size_t length = from + legal < route->legal
                              ? legal
                              : MIN(route->length - from, legal + MOVES_AFTER_MISTAKE);
    RoutePart part = {.moves = g_strndup(route->written + from, length),
                      .skipped = (int64_t)from,
                      .legal = (int64_t)legal,
                      .is_cut = from + length < route->length,
                      .start = route_position(route, from),
                      .end = route->end,
                      .mistake = route->mistake,
                      .mistake_at = (int64_t)(route->mistake_at - from)};
    part.start.maze = part.end.maze = NULL;
    return part;
}

void route_part_clear(RoutePart *part) { g_clear_pointer(&part->moves, g_free); }
