#include "gen/traits/traits.h"
#include "maze/stress/shrink.h"
#include "maze/stress/shrink_grid.h"
#include "tests/support/mazes.h"
#include "tests/support/unit.h"

typedef struct {
    bool (*fails)(const MazeList *mazes);
    int runs, patience; /* it gives up after `patience` runs, unless that is 0 */
} Subject;

static void assert_well_formed(const Maze *maze) {
    assert_int_equal(maze_tile(maze, maze->player), TILE_PLAYER);
    assert_int_equal(maze_tile(maze, maze->box), TILE_BOX);
    assert_int_equal(maze_tile(maze, maze->target), TILE_TARGET);
    assert_true(maze->is_floor[maze->player] && maze->is_floor[maze->box] &&
                maze->is_floor[maze->target]);
}

static ShrinkResult try_subject(gpointer context, const MazeList *mazes) {
    Subject *subject = context;
    assert_true(mazes->len > 0);
    for (guint i = 0; i < mazes->len; i++) assert_well_formed(maze_list_at(mazes, i));
    if (++subject->runs == subject->patience) return SHRINK_GIVE_UP;
    return subject->fails(mazes) ? INPUT_FAILS : INPUT_PASSES;
}

static MazeList *random_mazes(guint32 seed, int count, int side) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_auto(Maze) maze = {0};
    MazeList *mazes = maze_list_new();
    while (count-- > 0) {
        maze_randomize(&maze, random, g_rand_int_range(random, 3, side + 1),
                       g_rand_int_range(random, 3, side + 1), 15);
        maze_list_add(mazes, &maze);
    }
    return mazes;
}

static void assert_maze(const Maze *maze, const char *rows) {
    g_auto(Maze) expected = maze_drawn(rows);
    g_autofree char *found_text = maze_as_file(&variant_pushing_boxes, maze);
    g_autofree char *expected_text = maze_as_file(&variant_pushing_boxes, &expected);
    assert_string_equal(found_text, expected_text);
}

static bool turns_twice(const Maze *maze) {
    g_autoptr(TraitMeter) meter = meter_new();
    meter_load(meter, maze);
    return meter_measure(meter, TRAIT_TURNS) >= 2;
}

static bool one_turns_twice(const MazeList *mazes) {
    for (guint i = 0; i < mazes->len; i++)
        if (turns_twice(maze_list_at(mazes, i))) return true;
    return false;
}

static bool has_short_after_tall(const MazeList *mazes) {
    for (guint i = 1; i < mazes->len; i++)
        if (maze_list_at(mazes, i - 1)->rows >= 6 && maze_list_at(mazes, i)->rows < 6) return true;
    return false;
}

static bool has_seven_mazes(const MazeList *mazes) { return mazes->len >= 7; }

static void assert_nothing_to_leave_out(const Maze *maze) {
    g_auto(Maze) less = {0};
    for (Axis axis = AXIS_ROWS; axis <= AXIS_COLUMNS; axis++)
        for (int line = 1; line <= grid_lines(maze, axis); line++)
            for (Shove shove = SHOVE_BACK; shove <= SHOVE_ON; shove++)
                assert_false(grid_cut(maze, (Band){axis, line, 1}, shove, &less) &&
                             turns_twice(&less));
    for (int cell = 0; cell < maze->rows * maze->columns; cell++)
        assert_false(grid_clear(maze, cell, 1, &less) && turns_twice(&less));
}

TEST(one_maze_is_left_with_no_spare_line_or_wall) {
    for (guint32 seed = 1; seed <= 30; seed++) {
        g_autoptr(MazeList) mazes = random_mazes(seed, 60, 15);
        assert_true(one_turns_twice(mazes));
        Subject subject = {.fails = one_turns_twice};
        /* The suspect is only a hint: none, an innocent maze, or one past the end. */
        assert_true(shrink(mazes, seed % 3 * 31, try_subject, &subject));
        assert_int_equal(mazes->len, 1);
        assert_true(one_turns_twice(mazes));
        assert_nothing_to_leave_out(maze_list_at(mazes, 0));
    }
}

TEST(a_fault_of_two_mazes_keeps_both_in_order) {
    g_autoptr(MazeList) mazes = random_mazes(1, 40, 12);
    Subject subject = {.fails = has_short_after_tall};
    assert_true(shrink(mazes, 0, try_subject, &subject));
    assert_int_equal(mazes->len, 2);
    assert_int_equal(maze_list_at(mazes, 0)->rows, 6);
    assert_int_equal(maze_list_at(mazes, 0)->columns, 1);
    assert_maze(maze_list_at(mazes, 1), "SBT");
}

TEST(a_fault_of_the_count_keeps_that_many_of_the_least_maze) {
    g_autoptr(MazeList) mazes = random_mazes(2, 200, 20);
    Subject subject = {.fails = has_seven_mazes};
    assert_true(shrink(mazes, 7, try_subject, &subject));
    assert_int_equal(mazes->len, 7);
    for (guint i = 0; i < mazes->len; i++) assert_maze(maze_list_at(mazes, i), "SBT");
    assert_in_range(subject.runs, 1, 100);
}

TEST(giving_up_asks_no_more_and_leaves_a_failing_input) {
    for (int patience = 1; patience <= 15; patience++) {
        g_autoptr(MazeList) mazes = random_mazes(3, 60, 15);
        Subject subject = {.fails = one_turns_twice, .patience = patience};
        assert_false(shrink(mazes, 0, try_subject, &subject));
        assert_int_equal(subject.runs, patience);
        assert_true(one_turns_twice(mazes));
    }
}

TEST(going_on_among_smaller_mazes_ends_on_one_maze_from_any_start) {
    const MazeBounds bounds = {.limits = {15, 15, 200, 0}};
    g_auto(Maze) first = {0};
    int local_minima = 0;
    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autoptr(MazeList) mazes = random_mazes(seed, 60, 15);
        Subject subject = {.fails = one_turns_twice};
        assert_true(shrink(mazes, 0, try_subject, &subject));
        Maze *maze = maze_list_at(mazes, 0);
        local_minima += seed > 1 && !maze_equal(maze, &first);
        assert_true(find_smaller(maze, &bounds, try_subject, &subject));
        assert_true(turns_twice(maze));
        if (seed == 1) maze_copy(&first, maze);
        assert_true(maze_equal(maze, &first));
    }
    assert_true(local_minima > 0);
}

TEST(a_cut_shoves_pieces_onto_free_cells_only) {
    g_auto(Maze) maze = maze_drawn("S#./.B./.#T"), cut = {0};
    assert_true(grid_cut(&maze, (Band){AXIS_ROWS, 2, 1}, SHOVE_BACK, &cut));
    assert_maze(&cut, "SB./.#T");
    assert_true(grid_cut(&maze, (Band){AXIS_COLUMNS, 2, 1}, SHOVE_ON, &cut));
    assert_maze(&cut, "S./.B/.T");
    assert_false(grid_cut(&maze, (Band){AXIS_ROWS, 1, 1}, SHOVE_BACK, &cut));
    assert_false(grid_cut(&maze, (Band){AXIS_ROWS, 1, 3}, SHOVE_ON, &cut));
    g_auto(Maze) crowded = maze_drawn("S#.T/B...");
    assert_true(grid_cut(&crowded, (Band){AXIS_ROWS, 2, 1}, SHOVE_BACK, &cut));
    assert_maze(&cut, "S#BT");
    g_auto(Maze) row = maze_drawn("SBT");
    assert_false(grid_cut(&row, (Band){AXIS_COLUMNS, 2, 1}, SHOVE_ON, &cut));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_maze_is_left_with_no_spare_line_or_wall),
        cmocka_unit_test(a_fault_of_two_mazes_keeps_both_in_order),
        cmocka_unit_test(a_fault_of_the_count_keeps_that_many_of_the_least_maze),
        cmocka_unit_test(giving_up_asks_no_more_and_leaves_a_failing_input),
        cmocka_unit_test(going_on_among_smaller_mazes_ends_on_one_maze_from_any_start),
        cmocka_unit_test(a_cut_shoves_pieces_onto_free_cells_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
