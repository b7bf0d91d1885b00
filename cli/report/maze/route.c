#include "cli/report/maze/route.h"

#include <inttypes.h>

#include "checker/tokens.h"

static Route route_follow(const Maze *maze, const char *moves, size_t length) {
    Route route = {.moves = moves, .length = length, .end = replay_start(maze)};
    route.legal = replay_moves(&route.end, moves, length);
    return route;
}

Replay route_position(const Route *route, size_t steps) {
    Replay replay = replay_start(route->end.maze);
    replay_moves(&replay, route->moves, steps);
    return replay;
}

SolvedMaze *solved_maze_new(Maze *maze) {
    g_autoptr(Solver) solver = solver_new();
    SolvedMaze *solved = g_new0(SolvedMaze, 1);
    Cost cost;
    solved->maze = *maze;
    *maze = (Maze){0};
    solved->result = solver_route(solver, &solved->maze, &cost, &solved->optimal_moves);
    const Text moves = solved->result == SOLVE_FOUND ? solved->optimal_moves : (Text){0};
    solved->optimal = route_follow(&solved->maze, moves.bytes, moves.length);
    return solved;
}

void solved_maze_free(SolvedMaze *solved) {
    maze_free(&solved->maze);
    text_free(&solved->optimal_moves);
    g_free(solved);
}

/* A scanner of bytes has any token at hand whole. */
static size_t take_token(Scanner *output, const char **token) {
    token_begin(output);
    return token_piece(output, token);
}

static bool take_heading_word(Scanner *output) {
    return token_take(output, "Maze", strlen("Maze"));
}

void answer_seek(const Variant *variant, int64_t number, Scanner *output) {
    g_autofree char *label = g_strdup_printf("#%" PRId64, number);
    const char *token = NULL;
    scanner_take(output, UTF8_BOM);
    for (int64_t index = 1; token_begin(output) != EOF; index++) {
        Scanner ahead = *output;
        if (variant->prints_route
                ? take_heading_word(&ahead) && token_take(&ahead, label, strlen(label))
                : index == number)
            return;
        take_token(output, &token);
    }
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

static void find_mistake(const SolvedMaze *solved, Route *route) {
    if (route->legal < route->length) {
        route->mistake = MISTAKE_ILLEGAL;
        route->mistake_at = route->legal;
        return;
    }
    if (solved->result != SOLVE_FOUND) return;
    const Route *const optimal = &solved->optimal;
    if (route->end.box == optimal->end.box && route->length == optimal->length &&
        route->end.cost.pushes == optimal->end.cost.pushes)
        return;
    size_t shared = 0;
    while (shared < MIN(route->length, optimal->length) &&
           route->moves[shared] == optimal->moves[shared])
        shared++;
    const bool searched = solved->maze.rows * solved->maze.columns <= ROUTE_MAX_SEARCHED_CELLS;
    route->mistake_at = searched ? first_wasted_move(solved, route, shared) : shared;
    if (route->mistake_at < route->length)
        route->mistake = searched ? MISTAKE_WASTED : MISTAKE_DIFFERS;
}

Route route_of_answer(const SolvedMaze *solved, const Variant *variant, Scanner answer) {
    const char *token = NULL;
    size_t length = 0;
    scanner_take(&answer, UTF8_BOM);
    if (variant->prints_route && take_heading_word(&answer) && take_token(&answer, &token))
        length = take_token(&answer, &token);
    if (length == 0 || move_direction(token[0]) == DIRECTION_COUNT)
        return route_follow(&solved->maze, NULL, 0);
    Route route = route_follow(&solved->maze, token, length);
    find_mistake(solved, &route);
    return route;
}
