/* The built shapes have the property that each is there for, at every size. */
#include "gen/shapes/shape.h"
#include "tests/support/oracle.h"
#include "tests/support/unit.h"

#include "gen/maze/input_file.h"

typedef struct {
    const char *shape, *option;
    int value, rows, columns;
} Drawing;

/* The solver's cost, or no pushes for an impossible maze. */
static Cost cost_of(Drawing drawing, Random *random) {
    const Shape *shape = shape_named(drawing.shape);
    ShapeSettings settings = shape_settings(shape, (Range){drawing.rows, drawing.rows},
                                            (Range){drawing.columns, drawing.columns});
    settings.options[shape_option_index(shape, drawing.option)] =
        (Range){drawing.value, drawing.value};
    g_auto(Maze) maze = {0};
    g_autoptr(Solver) solver = solver_new();
    assert_true(shape_draw(&settings, random, &maze));
    Cost cost = {0}, truth = {0};
    const bool is_possible = solver_cost(solver, &maze, &cost) == SOLVE_FOUND;
    if (drawing.rows * drawing.columns <= 150) {
        g_autoptr(Oracle) oracle = oracle_new(&maze);
        assert_int_equal(is_possible, oracle_cost(oracle, &truth));
        if (is_possible) assert_memory_equal(&cost, &truth, sizeof cost);
    }
    return is_possible ? cost : (Cost){0};
}

TEST(a_snake_is_walked_from_end_to_end_unless_it_is_broken) {
    Random random = random_seeded(1);
    for (int rows = 5; rows <= 40; rows++)
        for (int columns = 5; columns <= 40; columns += 5) {
            const Cost whole = cost_of((Drawing){"snake", "broken", 0, rows, columns}, &random);
            assert_int_equal(whole.pushes, 2);
            assert_true(whole.walks > (rows - 6) * (columns - 2) / 2);
            assert_int_equal(
                cost_of((Drawing){"snake", "broken", 100, rows, columns}, &random).pushes, 0);
        }
}

TEST(the_box_goes_far_along_a_comb_and_down_a_tooth) {
    Random random = random_seeded(2);
    for (int rows = 5; rows <= 40; rows++)
        for (int columns = 5; columns <= 40; columns += 5)
            assert_true(cost_of((Drawing){"comb", "joined", 30, rows, columns}, &random).pushes >=
                        (rows + columns) / 2 - 4);
}

TEST(rings_can_be_crossed_by_their_spokes) {
    Random random = random_seeded(3);
    int with_spokes = 0, without = 0;
    for (int draw = 0; draw < 100; draw++) {
        with_spokes += cost_of((Drawing){"rings", "spokes", 3, 11, 13}, &random).pushes > 0;
        without += cost_of((Drawing){"rings", "spokes", 0, 11, 13}, &random).pushes > 0;
    }
    assert_true(with_spokes > 40);
    assert_true(without < 10);
}

TEST(a_staircase_makes_a_route_longer_than_its_grid) {
    Random random = random_seeded(4);
    for (int rows = 60; rows < 66; rows++)
        for (int columns = 60; columns < 66; columns++)
            assert_true(cost_of((Drawing){"staircase", "open", 0, rows, columns}, &random).walks >
                        INT64_C(5) * rows * columns);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snake_is_walked_from_end_to_end_unless_it_is_broken),
        cmocka_unit_test(the_box_goes_far_along_a_comb_and_down_a_tooth),
        cmocka_unit_test(rings_can_be_crossed_by_their_spokes),
        cmocka_unit_test(a_staircase_makes_a_route_longer_than_its_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
