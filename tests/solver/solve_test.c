#include "solver/solve.h"

#include "tests/support/mazes.h"
#include "tests/support/oracle.h"
#include "tests/support/unit.h"
#include "tests/support/worst_cases.h"

/* Returns whether the maze is possible. */
static bool assert_agrees_with_oracle(Solver *solver, const Maze *maze) {
    g_autoptr(Oracle) oracle = oracle_new(maze);
    Cost best, cost, cost_alone;
    const bool possible = oracle_cost(oracle, &best);
    g_autofree char *canonical = possible ? oracle_canonical_route(oracle) : g_strdup("");
    g_auto(Text) route = {0};
    const SolveResult result = solver_route(solver, maze, &cost, &route);
    *text_extend(&route, 1) = '\0';
    if (strcmp(route.bytes, canonical) != 0)
        fail_msg("%sexpected '%s', got '%s'", maze_as_file(&variant_pushing_boxes, maze), canonical,
                 route.bytes);
    assert_int_equal(result, possible ? SOLVE_FOUND : SOLVE_IMPOSSIBLE);
    assert_int_equal(solver_cost(solver, maze, &cost_alone), result);
    assert_int_equal(solver_pushes(solver, maze), possible ? best.pushes : PUSHES_IMPOSSIBLE);
    if (!possible) return false;
    assert_memory_equal(&cost, &best, sizeof best);
    assert_memory_equal(&cost_alone, &best, sizeof best);
    return true;
}

static Cell nth_cell(const Maze *maze, int n) {
    return maze_cell(maze, n / maze->columns + 1, n % maze->columns + 1);
}

static int check_every_placing(Solver *solver, Maze *maze) {
    const int cells = maze->rows * maze->columns;
    int count = 0;
    for (int placing = 0; placing < cells * cells * cells; placing++) {
        maze->player = nth_cell(maze, placing % cells);
        maze->box = nth_cell(maze, placing / cells % cells);
        maze->target = nth_cell(maze, placing / cells / cells);
        if (maze_tile(maze, maze->player) != TILE_PLAYER ||
            maze_tile(maze, maze->box) != TILE_BOX || maze_tile(maze, maze->target) != TILE_TARGET)
            continue;
        assert_agrees_with_oracle(solver, maze);
        count++;
    }
    return count;
}

TEST(every_maze_up_to_3x4) {
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) maze = {0};
    int count = 0;
    for (int rows = 1; rows <= 3; rows++)
        for (int columns = 1; columns <= 4; columns++)
            for (unsigned floors = 0; floors < 1U << rows * columns; floors++) {
                maze_reset(&maze, rows, columns, TILE_WALL);
                for (int n = 0; n < rows * columns; n++)
                    maze.is_floor[nth_cell(&maze, n)] = floors >> n & 1;
                count += check_every_placing(solver, &maze);
            }
    /* The sum of n(n-1)(n-2) 2^(n-3) over the sizes. */
    assert_int_equal(count, 720876);
}

TEST(random_mazes_of_every_size_up_to_20x20) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) maze = {0};
    int possible = 0;
    for (int rows = 1; rows <= 20; rows++)
        for (int columns = 1; columns <= 20; columns++)
            for (int i = 0; rows * columns >= 3 && i < 2 + 1500 / (rows * columns); i++) {
                maze_randomize(&maze, random, rows, columns, g_rand_int_range(random, 0, 35));
                possible += assert_agrees_with_oracle(solver, &maze);
            }
    assert_in_range(possible, 2000, 20000);
}

static int64_t hardness(Solver *solver, const Maze *maze, int push_weight) {
    Cost cost;
    return solver_cost(solver, maze, &cost) == SOLVE_FOUND ? cost.pushes * push_weight + cost.walks
                                                           : 0;
}

static void climb(Solver *solver, Maze *maze, GRand *random, int push_weight) {
    int64_t best = hardness(solver, maze, push_weight);
    for (int step = 0; step < 300; step++) {
        const Cell cell = nth_cell(maze, g_rand_int_range(random, 0, maze->rows * maze->columns));
        if (maze_tile(maze, cell) > TILE_FLOOR) continue;
        maze->is_floor[cell] ^= 1;
        const int64_t now = hardness(solver, maze, push_weight);
        if (now >= best) best = now;
        else maze->is_floor[cell] ^= 1;
    }
}

/* Random mazes rarely have retreats, cut vertices or turns longer than the first search goes. */
TEST(mazes_climbed_towards_long_routes) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) maze = {0};
    int64_t most_walks = 0;
    for (int i = 0; i < 400; i++) {
        const int side = i % 4 ? 7 : 13;
        maze_randomize(&maze, random, side + i % 2, side, 10);
        for (int stage = 0; stage < 5; stage++) {
            climb(solver, &maze, random, i % 3 * 10);
            assert_agrees_with_oracle(solver, &maze);
        }
        most_walks = MAX(most_walks, hardness(solver, &maze, 0));
    }
    assert_in_range(most_walks, 200, 100000);
}

/* Knocking holes in a staircase makes its long turns share less, in every way. */
TEST(staircases_of_long_turns_whole_and_damaged) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) maze = {0};
    int possible = 0;
    for (int i = 0; i < 300; i++) {
        draw_staircase(&maze, 18 + i % 10, (Staircase)(i % 3));
        for (int flips = i / 15; flips > 0; flips--) {
            const Cell cell =
                nth_cell(&maze, g_rand_int_range(random, 0, maze.rows * maze.columns));
            if (maze_tile(&maze, cell) <= TILE_FLOOR) maze.is_floor[cell] ^= 1;
        }
        possible += assert_agrees_with_oracle(solver, &maze);
    }
    assert_in_range(possible, 150, 300);
}

TEST(a_route_past_the_limit_is_refused_but_its_pushes_are_counted) {
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) maze = {0};
    Cost cost;
    draw_staircase(&maze, 999, STAIRCASE_IN_WALLS);
    assert_int_equal(solver_cost(solver, &maze, &cost), SOLVE_ROUTE_TOO_LONG);
    assert_int_equal(solver_pushes(solver, &maze), 2 * 990);
}

TEST(the_largest_grid_is_crossed_with_one_turn) {
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) maze = {0};
    Cost cost;
    maze_reset(&maze, MAZE_MAX_SIDE, MAZE_MAX_SIDE, TILE_FLOOR);
    maze_put(&maze, maze_cell(&maze, 1, 2), TILE_PLAYER);
    maze_put(&maze, maze_cell(&maze, 2, 2), TILE_BOX);
    maze_put(&maze, maze_cell(&maze, MAZE_MAX_SIDE, MAZE_MAX_SIDE), TILE_TARGET);
    assert_int_equal(solver_cost(solver, &maze, &cost), SOLVE_FOUND);
    assert_int_equal(cost.pushes, 2 * (MAZE_MAX_SIDE - 2));
    assert_int_equal(cost.walks, 2);
}

TEST(known_traps_have_their_known_costs) {
    static const struct {
        const char *rows;
        Cost cost;
    } traps[] = {{".../.B./.ST", {2, 4}},    {".../.B./.../.ST", {3, 5}},
                 {".#.../STB..", {3, 5}},    {"T...../#...../S#.#../.B..../.#....", {8, 9}},
                 {"#..#/..BS/T...", {3, 4}}, {"...T/..BS/...#", {2, 8}}};
    g_autoptr(Solver) solver = solver_new();
    for (size_t i = 0; i < G_N_ELEMENTS(traps); i++) {
        g_auto(Maze) maze = maze_drawn(traps[i].rows);
        Cost cost;
        assert_int_equal(solver_cost(solver, &maze, &cost), SOLVE_FOUND);
        assert_int_equal(cost.pushes, traps[i].cost.pushes);
        assert_int_equal(cost.walks, traps[i].cost.walks);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_traps_have_their_known_costs),
        cmocka_unit_test(every_maze_up_to_3x4),
        cmocka_unit_test(random_mazes_of_every_size_up_to_20x20),
        cmocka_unit_test(mazes_climbed_towards_long_routes),
        cmocka_unit_test(staircases_of_long_turns_whole_and_damaged),
        cmocka_unit_test(a_route_past_the_limit_is_refused_but_its_pushes_are_counted),
        cmocka_unit_test(the_largest_grid_is_crossed_with_one_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
