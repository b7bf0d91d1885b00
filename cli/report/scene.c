#include "cli/report/scene.h"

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

Scene *scene_new(Maze *maze) {
    g_autoptr(Solver) solver = solver_new();
    Scene *scene = g_new0(Scene, 1);
    Cost cost;
    scene->maze = *maze;
    *maze = (Maze){0};
    scene->result = solver_route(solver, &scene->maze, &cost, &scene->optimal_moves);
    const Text moves = scene->result == SOLVE_FOUND ? scene->optimal_moves : (Text){0};
    scene->optimal = route_follow(&scene->maze, moves.bytes, moves.length);
    return scene;
}

void scene_free(Scene *scene) {
    maze_free(&scene->maze);
    text_free(&scene->optimal_moves);
    g_free(scene);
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

static bool can_end_optimally(const Scene *scene, Solver *solver, Replay position) {
    Maze rest = scene->maze;
    Cost to_go = {0, 0};
    rest.player = position.player;
    rest.box = position.box;
    if (rest.box != rest.target && solver_cost(solver, &rest, &to_go) != SOLVE_FOUND) return false;
    const Cost best = scene->optimal.end.cost;
    return position.cost.pushes + to_go.pushes == best.pushes &&
           position.cost.walks + to_go.walks == best.walks;
}

/* The first `good` moves begin an optimal route. Once a beginning does not, no longer one does, so
 * the first wasted move can be found by halving. Gives route->legal if none is wasted. */
static size_t first_wasted_move(const Scene *scene, const Route *route, size_t good) {
    g_autoptr(Solver) solver = solver_new();
    size_t bad = MIN(route->legal, scene->optimal.length) + 1;
    while (bad - good > 1) {
        const size_t middle = good + (bad - good) / 2;
        if (can_end_optimally(scene, solver, route_position(route, middle))) good = middle;
        else bad = middle;
    }
    return good;
}

static void find_slip(const Scene *scene, Route *route) {
    if (route->legal < route->length) {
        route->slip = SLIP_ILLEGAL;
        route->slip_at = route->legal;
        return;
    }
    if (scene->result != SOLVE_FOUND) return;
    const Route *const optimal = &scene->optimal;
    if (route->end.box == optimal->end.box && route->length == optimal->length &&
        route->end.cost.pushes == optimal->end.cost.pushes)
        return;
    size_t shared = 0;
    while (shared < MIN(route->length, optimal->length) &&
           route->moves[shared] == optimal->moves[shared])
        shared++;
    const bool searched = scene->maze.rows * scene->maze.columns <= SCENE_MAX_SEARCHED_CELLS;
    route->slip_at = searched ? first_wasted_move(scene, route, shared) : shared;
    if (route->slip_at < route->length) route->slip = searched ? SLIP_WASTED : SLIP_DIFFERS;
}

Route scene_attempt(const Scene *scene, const Variant *variant, Scanner answer) {
    const char *token = NULL;
    size_t length = 0;
    scanner_take(&answer, UTF8_BOM);
    if (variant->prints_route && take_heading_word(&answer) && take_token(&answer, &token))
        length = take_token(&answer, &token);
    if (length == 0 || move_direction(token[0]) == DIRECTION_COUNT)
        return route_follow(&scene->maze, NULL, 0);
    Route route = route_follow(&scene->maze, token, length);
    find_slip(scene, &route);
    return route;
}
