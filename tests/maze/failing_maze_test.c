/* Which maze the evidence of a crash or a timeout names, for programs that are acted out here. */
#include "maze/failing_maze.h"

#include "maze/evidence.h"
#include "tests/support/unit.h"

enum { MAZES = 50, LIMIT_MS = 1000 };

typedef struct {
    Rerun rerun;
    Verdict verdict;
    int64_t fails_from; /* it fails on a file of this many mazes or more */
    int64_t ms_a_maze;
    bool fails_on_trivial;
} Actor;

static int runs;
static int64_t spent_ms;

static Verdict act(const Rerun *rerun, const TestData *test, Run *run) {
    const Actor *actor = (const Actor *)rerun;
    const bool is_trivial = *(const char *)g_bytes_get_data(test->input, NULL) == '3';
    const int64_t count = is_trivial ? 0 : count_mazes(&variant_pushing_boxes, test->input);
    runs++;
    const bool fails = is_trivial ? actor->fails_on_trivial : count >= actor->fails_from;
    run->cpu_ms = fails && actor->verdict == VERDICT_TLE ? LIMIT_MS : count * actor->ms_a_maze;
    spent_ms += run->cpu_ms;
    return fails ? actor->verdict : VERDICT_WA;
}

static Evidence *evidence_for(Actor actor, int mazes, const char *printed) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < mazes; i++) g_string_append(text, "1 3\nSBT\n");
    g_string_append(text, "0 0\n");
    g_autoptr(GBytes) input = g_bytes_new(text->str, text->len);
    g_autoptr(GBytes) output = g_bytes_new(printed, strlen(printed));
    actor.rerun.run = act;
    runs = 0;
    spent_ms = 0;
    const Failure failure = {.test = &(TestData){.input = input},
                             .verdict = actor.verdict,
                             .run = &(Run){.output = output, .cpu_ms = LIMIT_MS},
                             .rerun = actor.fails_from ? &actor.rerun : NULL};
    return evidence_of_failure((CheckRules){&variant_pushing_boxes, TIES_ANY}, &failure);
}

static void assert_names_none(Actor actor) {
    g_autoptr(Evidence) evidence = evidence_for(actor, MAZES, "Maze #1\nE\n\nMaze #2\n");
    assert_int_equal(evidence->maze, 0);
    assert_int_equal(evidence->found_by, FOUND_NOWHERE);
    assert_null(evidence->grid);
    assert_string_equal(evidence->output.text, "Maze #1\nE\n\nMaze #2");
}

TEST(every_maze_is_found_in_few_runs) {
    for (int64_t maze = 1; maze <= MAZES; maze++) {
        g_autoptr(Evidence) evidence = evidence_for(
            (Actor){.verdict = VERDICT_RE, .fails_from = maze, .ms_a_maze = 1}, MAZES, "");
        assert_int_equal(evidence->maze, maze);
        assert_int_equal(evidence->found_by, FOUND_BY_RERUN);
        assert_in_range(runs, 2, 2 * g_bit_storage(MAZES) + 1);
    }
}

TEST(a_hang_is_found_with_one_timeout_for_each_hexadecimal_digit) {
    static const int cases[][2] = {{2, 1}, {16, 1}, {17, 2}, {MAZES, 2}, {300, 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        for (int64_t maze = cases[i][0]; maze >= 1; maze -= 1 + maze / 64 * 12) {
            g_autoptr(Evidence) evidence =
                evidence_for((Actor){.verdict = VERDICT_TLE, .fails_from = maze}, cases[i][0], "");
            assert_int_equal(evidence->maze, maze);
            assert_in_range(spent_ms, LIMIT_MS, cases[i][1] * LIMIT_MS);
        }
}

TEST(the_search_for_a_hang_gives_up_before_it_costs_four_timeouts) {
    assert_names_none((Actor){.verdict = VERDICT_TLE, .fails_from = 47, .ms_a_maze = 10});
    assert_in_range(spent_ms, 3 * LIMIT_MS, 4 * LIMIT_MS - 1);
}

TEST(without_a_rerun_no_maze_is_named) { assert_names_none((Actor){.verdict = VERDICT_RE}); }

TEST(a_program_that_fails_on_anything_gets_no_maze) {
    assert_names_none((Actor){.verdict = VERDICT_RE, .fails_from = 1, .fails_on_trivial = true});
}

TEST(a_failure_that_does_not_recur_gets_no_maze) {
    assert_names_none((Actor){.verdict = VERDICT_RE, .fails_from = MAZES + 1});
}

TEST(a_program_that_is_slow_on_every_maze_gets_no_maze) {
    assert_names_none(
        (Actor){.verdict = VERDICT_TLE, .fails_from = 21, .ms_a_maze = LIMIT_MS / 20});
}

TEST(the_only_maze_needs_no_rerun_and_half_a_route_is_no_mistake) {
    g_autoptr(Evidence) evidence =
        evidence_for((Actor){.verdict = VERDICT_RE, .fails_from = 1}, 1, "Maze #1\nw");
    assert_int_equal(evidence->found_by, FOUND_ONLY_MAZE);
    assert_int_equal(runs, 0);
    assert_int_equal(evidence->move, 0);
    assert_null(evidence->route.moves);
}

TEST(a_right_output_is_kept_whole) {
    g_autoptr(Evidence) evidence =
        evidence_for((Actor){.verdict = VERDICT_RE, .fails_from = 1}, 2, "Maze #1 E Maze #2 E\n");
    assert_true(evidence->is_output_right);
    assert_int_equal(evidence->maze + runs, 0);
    assert_string_equal(evidence->output.text, "Maze #1 E Maze #2 E");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_is_found_in_few_runs),
        cmocka_unit_test(a_hang_is_found_with_one_timeout_for_each_hexadecimal_digit),
        cmocka_unit_test(the_search_for_a_hang_gives_up_before_it_costs_four_timeouts),
        cmocka_unit_test(without_a_rerun_no_maze_is_named),
        cmocka_unit_test(a_program_that_fails_on_anything_gets_no_maze),
        cmocka_unit_test(a_failure_that_does_not_recur_gets_no_maze),
        cmocka_unit_test(a_program_that_is_slow_on_every_maze_gets_no_maze),
        cmocka_unit_test(the_only_maze_needs_no_rerun_and_half_a_route_is_no_mistake),
        cmocka_unit_test(a_right_output_is_kept_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
