/* Every shape gives sound mazes at every small size, and the simple ones are what they say. */
#include "gen/maze/input_file.h"
#include "gen/maze/symmetry.h"
#include "gen/shapes/shape.h"
#include "tests/support/unit.h"

enum { SIDE = 22 };

static ShapeSettings settings_of(const char *name, int rows, int columns) {
    return shape_settings(shape_named(name), (Range){rows, rows}, (Range){columns, columns});
}

static void set_option(ShapeSettings *settings, const char *name, int value) {
    settings->options[shape_option_index(settings->shape, name)] = (Range){value, value};
}

static int count_floor(const Maze *maze) {
    int floor = 0;
    for (size_t cell = 0; cell < maze_cell_count(maze); cell++) floor += maze->is_floor[cell];
    return floor;
}

typedef struct {
    int cells, doorways; /* a doorway joins two cells */
    int farthest;
} Region;

static Region region_round(const Maze *maze, Cell start) {
    g_autofree Cell *queue = g_new(Cell, maze_cell_count(maze));
    g_autofree int *steps = g_new0(int, maze_cell_count(maze));
    Region region = {.cells = 1};
    queue[0] = start;
    for (int i = 0; i < region.cells; i++)
        FOR_EACH_DIRECTION (direction) {
            const Cell next = queue[i] + maze_step(maze, direction);
            if (!maze->is_floor[next]) continue;
            region.doorways += next > queue[i];
            if (steps[next] || next == start) continue;
            region.farthest = steps[next] = steps[queue[i]] + 1;
            queue[region.cells++] = next;
        }
    return region;
}

static void assert_sound(const Maze *maze) {
    int inner_floor = 0;
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++)
            inner_floor += maze->is_floor[maze_cell(maze, row, column)];
    assert_int_equal(inner_floor, count_floor(maze));
    assert_true(maze->is_floor[maze->player] && maze->is_floor[maze->box] &&
                maze->is_floor[maze->target]);
    assert_true(maze->player != maze->box && maze->box != maze->target &&
                maze->target != maze->player);
}

TEST(every_shape_is_sound_at_every_size_with_any_options) {
    Random random = random_seeded(1);
    g_auto(Maze) maze = {0};
    for (const Shape *const *shape = shapes; *shape; shape++) {
        const Range sides = {MAX((*shape)->least_side, 1), (*shape)->least_side + SIDE};
        ShapeSettings settings = shape_settings(*shape, sides, sides);
        int drawn = 0;
        for (int draw = 0; draw < 2000; draw++) {
            for (int i = 0; (*shape)->options[i].name; i++) {
                const Range allowed = (*shape)->options[i].allowed;
                const Range all = {allowed.low, MIN(allowed.high, 100)};
                const Range choices[] = {
                    all, {all.low, all.low}, {all.high, all.high}, (*shape)->options[i].fallback};
                settings.options[i] = choices[random_below(&random, G_N_ELEMENTS(choices))];
            }
            if (!shape_draw(&settings, &random, &maze)) continue;
            assert_sound(&maze);
            drawn++;
        }
        assert_true(drawn > 500);
    }
}

TEST(built_floor_is_all_connected) {
    static const char *const names[] = {"empty", "labyrinth", "rooms", "corridor", "spiral"};
    Random random = random_seeded(2);
    g_auto(Maze) maze = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        for (int size = 0; size < SIDE * SIDE; size++) {
            const ShapeSettings settings = settings_of(names[i], 1 + size / SIDE, 1 + size % SIDE);
            if (shape_draw(&settings, &random, &maze) &&
                region_round(&maze, maze.box).cells != count_floor(&maze))
                fail_msg("%s of %d x %d is in pieces", names[i], maze.rows, maze.columns);
        }
}

TEST(scatter_has_its_share_of_walls) {
    Random random = random_seeded(3);
    g_auto(Maze) maze = {0};
    ShapeSettings settings = settings_of("scatter", 100, 100);
    set_option(&settings, "walls", 30);
    assert_true(shape_draw(&settings, &random, &maze));
    assert_in_range(count_floor(&maze), 6850, 7150);
}

TEST(a_labyrinth_is_a_tree_until_loops_are_opened) {
    Random random = random_seeded(4);
    g_auto(Maze) maze = {0};
    ShapeSettings settings = settings_of("labyrinth", 19, 19);
    for (int loops = 0; loops <= 50; loops += 50) {
        set_option(&settings, "loops", loops);
        assert_true(shape_draw(&settings, &random, &maze));
        const Region region = region_round(&maze, maze.box);
        assert_int_equal(region.doorways >= region.cells, loops > 0);
    }
}

TEST(a_corridor_and_a_spiral_wind_through_most_of_the_grid) {
    Random random = random_seeded(5);
    g_auto(Maze) maze = {0};
    for (int is_spiral = 0; is_spiral <= 1; is_spiral++) {
        ShapeSettings settings = settings_of(is_spiral ? "spiral" : "corridor", 19, 19);
        set_option(&settings, "width", 1);
        assert_true(shape_draw(&settings, &random, &maze));
        assert_true(region_round(&maze, maze_cell(&maze, 1, 1)).farthest >
                    count_floor(&maze) * 2 / 3);
    }
}

TEST(each_symmetry_is_what_its_name_says_and_keeps_the_cost) {
    Random random = random_seeded(6);
    g_auto(Maze) maze = {0}, image = {0};
    g_autoptr(Solver) solver = solver_new();
    const ShapeSettings settings = settings_of("rooms", 9, 12);
    assert_true(shape_draw(&settings, &random, &maze));
    Cost cost = {0}, its_cost = {0};
    while (solver_cost(solver, &maze, &cost) != SOLVE_FOUND) shape_draw(&settings, &random, &maze);
    /* Where the cell in row 1, column 2 goes. */
    static const int places[SYMMETRY_COUNT][2] = {
        [SYMMETRY_IDENTITY] = {1, 2},    [SYMMETRY_MIRROR] = {1, 11},
        [SYMMETRY_FLIP] = {9, 2},        [SYMMETRY_ROTATE_180] = {9, 11},
        [SYMMETRY_TRANSPOSE] = {2, 1},   [SYMMETRY_ROTATE_90] = {2, 9},
        [SYMMETRY_ROTATE_270] = {11, 1}, [SYMMETRY_ANTITRANSPOSE] = {11, 9}};
    for (Symmetry symmetry = SYMMETRY_IDENTITY; symmetry < SYMMETRY_COUNT; symmetry++) {
        symmetry_apply(symmetry, &maze, &image);
        assert_int_equal(solver_cost(solver, &image, &its_cost), SOLVE_FOUND);
        assert_memory_equal(&cost, &its_cost, sizeof cost);
        Maze marked = maze;
        marked.player = maze_cell(&maze, 1, 2);
        symmetry_apply(symmetry, &marked, &image);
        assert_int_equal(image.player, maze_cell(&image, places[symmetry][0], places[symmetry][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_is_sound_at_every_size_with_any_options),
        cmocka_unit_test(built_floor_is_all_connected),
        cmocka_unit_test(scatter_has_its_share_of_walls),
        cmocka_unit_test(a_labyrinth_is_a_tree_until_loops_are_opened),
        cmocka_unit_test(a_corridor_and_a_spiral_wind_through_most_of_the_grid),
        cmocka_unit_test(each_symmetry_is_what_its_name_says_and_keeps_the_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
