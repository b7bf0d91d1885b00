#include "maze/checker.h"
#include "maze/evidence_json.h"
#include "tests/support/unit.h"
#include "toolkit/judge/runner.h"

static const char three_mazes[] = "1 3\nSBT\n2 4\nSB.T\n#...\n1 3\nTBS\n0 0\n";

/* As a report gets it: by way of a result file. */
static Evidence *gather(const Variant *variant, const char *input, const char *output) {
    g_autoptr(GBytes) input_bytes = g_bytes_new(input, strlen(input));
    g_autoptr(GBytes) output_bytes = g_bytes_new(output, strlen(output));
    const JudgeLimits limits = {1000, 1 << 28, 1 << 23};
    g_autoptr(Problem) problem =
        maze_problem_new("id", "Name", (CheckRules){variant, TIES_ANY}, limits);
    g_autoptr(Checker) checker = maze_checker_new((CheckRules){variant, TIES_ANY});
    const TestData test = {.input = input_bytes};
    g_auto(Attempt) attempt =
        attempt_of_output((JudgeRules){.problem = problem, .checker = checker, .limits = limits},
                          &test, output_bytes);
    assert_int_equal(attempt.ruling.verdict, VERDICT_WA);
    g_autoptr(json_t) json =
        checker->kind->evidence(checker, &(Failure){&test, VERDICT_WA, &attempt.run, NULL});
    Evidence *copy = evidence_from_json(json, NULL);
    assert_non_null(copy);
    return copy;
}

TEST(it_holds_the_maze_at_fault_and_its_output_alone) {
    g_autoptr(Evidence) evidence =
        gather(&variant_pushing_boxes, three_mazes,
               "Maze #1\r\nE\r\n\r\nMaze #2\r\nEss\r\n\r\nMaze #3\r\nW\r\n");
    assert_int_equal(evidence->maze, 2);
    assert_int_equal(evidence->move, 3);
    assert_int_equal(evidence->stop_row, 2);
    assert_int_equal(evidence->stop_column, 2);
    assert_string_equal(evidence->grid, "SB.T\n#...\n");
    assert_string_equal(evidence->output.text, "Maze #2\r\nEss");
    assert_string_equal(evidence->expected.text, "Maze #2\nEE");
}

TEST(a_count_is_shown_with_its_maze_in_letters) {
    g_autoptr(Evidence) evidence =
        gather(&variant_push, "3 1\n4 2 3\n4 1\n4 2 0 3\n3 1\n4 2 3\n0 0\n", "1\n5\n1\n");
    assert_string_equal(evidence->grid, "SB.T\n");
    assert_string_equal(evidence->output.text, "5");
    assert_string_equal(evidence->expected.text, "2");
}

TEST(an_empty_output_and_a_trailing_token_are_told_apart) {
    g_autoptr(Evidence) empty = gather(&variant_pushing_boxes, three_mazes, "");
    assert_int_equal(empty->maze, 1);
    assert_string_equal(empty->output.text, "");
    g_autoptr(Evidence) trailing =
        gather(&variant_pushing_boxes, three_mazes, "Maze #1 E Maze #2 EE Maze #3 W\ndone\n");
    assert_int_equal(trailing->maze, 0);
    assert_null(trailing->grid);
    assert_string_equal(trailing->output.text, "done");
}

TEST(bytes_that_are_no_text_stay_within_the_bound) {
    g_autofree char *junk = g_strnfill(EVIDENCE_MAX_TEXT - 1, '\xFF');
    g_autoptr(Evidence) evidence = gather(&variant_pushing_boxes, three_mazes, junk);
    assert_true(evidence->output.is_cut);
    assert_in_range(strlen(evidence->output.text), EVIDENCE_MAX_TEXT - 3, EVIDENCE_MAX_TEXT);
}

TEST(of_a_large_maze_it_holds_a_window_round_the_illegal_move) {
    g_autofree char *floor = g_strnfill(197, '.');
    g_autofree char *input = g_strdup_printf("2 200\nSBT%s\n...%s\n0 0\n", floor, floor);
    g_autoptr(GString) output = g_string_new("Maze #1\ns");
    for (int i = 0; i < EVIDENCE_MAX_TEXT; i++) g_string_append(output, "ew");
    for (int i = 0; i < 200; i++) g_string_append_c(output, 'e');
    g_autoptr(Evidence) evidence = gather(&variant_pushing_boxes, input, output->str);
    assert_int_equal(evidence->stop_column, 200);
    assert_int_equal(evidence->top, 1);
    assert_int_equal(evidence->left, 200 - EVIDENCE_MAX_SIDE + 1);
    assert_int_equal(strlen(evidence->grid), 2 * (EVIDENCE_MAX_SIDE + 1));
    assert_true(evidence->output.is_cut);
    assert_false(evidence->expected.is_cut);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_the_maze_at_fault_and_its_output_alone),
        cmocka_unit_test(a_count_is_shown_with_its_maze_in_letters),
        cmocka_unit_test(an_empty_output_and_a_trailing_token_are_told_apart),
        cmocka_unit_test(bytes_that_are_no_text_stay_within_the_bound),
        cmocka_unit_test(of_a_large_maze_it_holds_a_window_round_the_illegal_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
