#include <inttypes.h>

#include "gen/maze/symmetry.h"
#include "gen/search/anneal.h"
#include "tests/support/mazes.h"
#include "tests/support/trait_oracle.h"
#include "tests/support/unit.h"

static int64_t measured(const char *rows, TraitId trait) {
    g_auto(Maze) maze = maze_drawn(rows);
    g_autoptr(TraitMeter) meter = meter_new();
    meter_load(meter, &maze);
    return meter_measure(meter, trait);
}

/* The traits share their work, so they are asked for in a random order. */
static void assert_traits(TraitMeter *meter, const Maze *maze, const int64_t *expected,
                          Random *random) {
    TraitId order[TRAIT_COUNT];
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++) order[trait] = trait;
    random_shuffle(random, order, TRAIT_COUNT, sizeof *order);
    meter_load(meter, maze);
    for (int i = 0; i < 2 * TRAIT_COUNT; i++) {
        const TraitId trait = order[i % TRAIT_COUNT];
        if (meter_measure(meter, trait) != expected[trait])
            fail_msg("%s is %" PRId64 ", not %" PRId64 ", on\n%s", traits[trait].name,
                     meter_measure(meter, trait), expected[trait],
                     maze_as_file(&variant_pushing_boxes, maze));
    }
}

/* Raises `highest` to the values that it met, leaving saturated ones out. */
static void assert_matches_oracle(TraitMeter *meter, const Maze *maze, Random *random,
                                  int64_t *highest) {
    int64_t expected[TRAIT_COUNT];
    g_auto(Maze) image = {0};
    trait_oracle(maze, expected);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        symmetry_apply(symmetry, maze, &image);
        assert_traits(meter, &image, expected, random);
    }
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++)
        if (expected[trait] != TRAIT_SATURATED)
            highest[trait] = MAX(highest[trait], expected[trait]);
}

TEST(random_mazes_match_the_oracle_in_every_symmetry) {
    g_autoptr(GRand) source = g_rand_new_with_seed(4);
    g_autoptr(TraitMeter) meter = meter_new();
    g_auto(Maze) maze = {0};
    Random random = random_seeded(4);
    int64_t highest[TRAIT_COUNT] = {0};
    for (int i = 0; i < 1000; i++) {
        maze_randomize(&maze, source, 1 + i % 7, 3 + i % 5, 10 * (i % 4));
        assert_matches_oracle(meter, &maze, &random, highest);
    }
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits[trait].is_flag) assert_int_equal(highest[trait], 1);
}

/* Random mazes hardly ever make the box come back, or trade pushes for moves. */
TEST(searched_mazes_match_the_oracle) {
    g_autoptr(GRand) source = g_rand_new_with_seed(5);
    g_autoptr(TraitMeter) meter = meter_new();
    g_auto(Maze) maze = {0};
    Random random = random_seeded(5);
    int64_t highest[TRAIT_COUNT] = {0};
    const TraitBound finite = {TRAIT_REVISIT_LOSS, {1, TRAIT_SATURATED - 1}};
    for (int i = 0; i < 20 * TRAIT_COUNT; i++) {
        const Annealing annealing = {.trait = (TraitId)(i % TRAIT_COUNT),
                                     .steps = 3000,
                                     .bounds = &finite,
                                     .bound_count = (size_t)i / TRAIT_COUNT % 2};
        maze_randomize(&maze, source, 7, 7 - i % 4 / 2, 20);
        anneal(&annealing, meter, &random, &maze);
        assert_matches_oracle(meter, &maze, &random, highest);
    }
    assert_true(highest[TRAIT_STANDS] >= 3);
    assert_true(highest[TRAIT_AWAY] >= 5);
    assert_true(highest[TRAIT_REVISIT_LOSS] >= 6);
    assert_true(highest[TRAIT_TRADE_OFF] >= 10);
    assert_true(highest[TRAIT_TIES] >= 5);
    assert_true(highest[TRAIT_DOORWAY] >= 6);
}

TEST(a_box_that_must_pass_its_start_again) {
    const char *const rows = ".#.../STB..";
    assert_int_equal(measured(rows, TRAIT_PUSHES), 3);
    assert_int_equal(measured(rows, TRAIT_MOVES), 8);
    assert_int_equal(measured(rows, TRAIT_LONGEST_WALK), 4);
    assert_int_equal(measured(rows, TRAIT_TURNS), 1);
    assert_int_equal(measured(rows, TRAIT_STANDS), 2);
    assert_int_equal(measured(rows, TRAIT_AWAY), 1);
    assert_int_equal(measured(rows, TRAIT_REVISIT_LOSS), TRAIT_SATURATED);
}

TEST(an_impossible_maze_has_one_reason_and_no_route) {
    assert_int_equal(measured("B.T/.S.", TRAIT_BOX_STUCK), 1);
    assert_int_equal(measured("S#.BT", TRAIT_CUT_OFF), 1);
    assert_int_equal(measured("STB..", TRAIT_NO_ROOM), 1);
    assert_int_equal(measured("STB..", TRAIT_BOX_STUCK), 0);
    assert_int_equal(measured("STB..", TRAIT_STATES), 3);
    assert_int_equal(measured("STB..", TRAIT_MOVES), TRAIT_UNDEFINED);
}

/* The search goes on past the limit, where a count that overflowed would be larger or negative. */
TEST(ties_saturate) {
    g_autoptr(TraitMeter) meter = meter_new();
    g_auto(Maze) maze = {0};
    Random random = random_seeded(1);
    maze_reset(&maze, 30, 30, TILE_FLOOR);
    maze_put(&maze, maze_cell(&maze, 1, 1), TILE_PLAYER);
    maze_put(&maze, maze_cell(&maze, 2, 2), TILE_BOX);
    maze_put(&maze, maze_cell(&maze, 30, 30), TILE_TARGET);
    assert_true(anneal(&(Annealing){.trait = TRAIT_TIES, .steps = 15000}, meter, &random, &maze));
    assert_int_equal(meter_measure(meter, TRAIT_TIES), TRAIT_SATURATED);
}

TEST(linear_traits_take_a_large_grid) {
    g_autoptr(TraitMeter) meter = meter_new();
    g_auto(Maze) maze = {0};
    maze_reset(&maze, 300, 400, TILE_FLOOR);
    maze_put(&maze, maze_cell(&maze, 1, 2), TILE_PLAYER);
    maze_put(&maze, maze_cell(&maze, 2, 2), TILE_BOX);
    maze_put(&maze, maze_cell(&maze, 300, 400), TILE_TARGET);
    meter_load(meter, &maze);
    assert_int_equal(meter_measure(meter, TRAIT_PUSHES), 298 + 398);
    assert_int_equal(meter_measure(meter, TRAIT_TURNS), 1);
    assert_int_equal(meter_measure(meter, TRAIT_AWAY), 0);
    assert_int_equal(meter_measure(meter, TRAIT_STATES), 2 * (299 * 400 + 300 * 399));
}

TEST(a_grid_past_a_traits_limit_is_refused) {
    g_autoptr(GError) error = NULL;
    assert_true(trait_fits(TRAIT_PUSHES, 2000, 2000, NULL));
    assert_true(trait_fits(TRAIT_TRADE_OFF, 100, 100, NULL));
    assert_false(trait_fits(TRAIT_TRADE_OFF, 100, 101, NULL));
    assert_true(trait_fits(TRAIT_REVISIT_LOSS, 20, 20, NULL));
    assert_false(trait_fits(TRAIT_REVISIT_LOSS, 20, 21, &error));
    assert_contains(error->message, "revisit-loss can be measured on at most 400 cells");
}

TEST(names_and_ranges_are_parsed) {
    g_autoptr(GError) error = NULL;
    TraitId trait;
    Range range;
    assert_true(trait_parse("trade_off", &trait, NULL));
    assert_int_equal(trait, TRAIT_TRADE_OFF);
    assert_false(trait_parse("pushs", &trait, &error));
    assert_contains(error->message, "did you mean 'pushes'?");
    assert_true(trait_parse_range(TRAIT_SOLVABLE, "false", &range, NULL));
    assert_true(range_holds(range, 0) && !range_holds(range, 1));
    assert_false(trait_parse_range(TRAIT_SOLVABLE, "0..1", &range, NULL));
    assert_true(trait_parse_range(TRAIT_PUSHES, "..5", &range, NULL));
    assert_false(range_holds(range, TRAIT_UNDEFINED));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_mazes_match_the_oracle_in_every_symmetry),
        cmocka_unit_test(searched_mazes_match_the_oracle),
        cmocka_unit_test(a_box_that_must_pass_its_start_again),
        cmocka_unit_test(an_impossible_maze_has_one_reason_and_no_route),
        cmocka_unit_test(ties_saturate),
        cmocka_unit_test(linear_traits_take_a_large_grid),
        cmocka_unit_test(a_grid_past_a_traits_limit_is_refused),
        cmocka_unit_test(names_and_ranges_are_parsed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
