#include "checker/check.h"

#include "tests/support/mazes.h"
#include "tests/support/oracle.h"
#include "tests/support/unit.h"

/* The first maze is quicker with more pushes; the second is impossible. */
#define INPUT "3 4\n...T\n..BS\n...#\n1 4\nBS.T\n0 0\n"
#define ROUTE "nwwsseNwnE"
#define REST "\n\nMaze #2\nImpossible.\n\n"
#define RIGHT "Maze #1\n" ROUTE REST
#define PUSH_INPUT "4 1\n4 2 0 3\n3 1\n2 4 3\n0 0\n"

static Finding check_bytes(TieRule ties, const char *input, const char *output, size_t length,
                           const char *answer) {
    Scanner in = scanner_of_bytes(input, strlen(input)), out = scanner_of_bytes(output, length);
    Scanner ans = scanner_of_bytes(answer, answer ? strlen(answer) : 0);
    const Finding finding = check_output((CheckRules){NULL, ties}, &in, &out, answer ? &ans : NULL);
    for (const char *byte = finding.message; *byte; byte++) assert_true(g_ascii_isprint(*byte));
    return finding;
}

static Finding check_text(const char *input, const char *output) {
    return check_bytes(TIES_ANY, input, output, strlen(output), NULL);
}

static void assert_finding(Finding finding, Outcome outcome, const char *message) {
    assert_string_equal(finding.message, message);
    assert_int_equal(finding.outcome, outcome);
}

TEST(white_space_and_a_bom_do_not_matter) {
    assert_finding(check_text(INPUT, RIGHT), OUTCOME_ACCEPTED, "2 mazes");
    assert_finding(check_text(INPUT, UTF8_BOM " Maze\t#1\r\n" ROUTE "\f\vMaze\r#2 Impossible."),
                   OUTCOME_ACCEPTED, "2 mazes");
    assert_finding(check_text(PUSH_INPUT, "\n2 -1"), OUTCOME_ACCEPTED, "2 mazes");
}

TEST(each_wrong_route_is_rejected_with_its_cause) {
    static const char *const cases[][2] = {
        {"ns" ROUTE, "2 pushes and 10 walks, but 2 pushes need only 8 walks"},
        {"WswNwnEE", "4 pushes, but 2 are enough"},
        {"w", "move 1 'w' is a walk (lower case), but the box is at row 2, column 3"},
        {"N", "move 1 'N' is a push (upper case), but there is no box at row 1, column 4"},
        {"s", "move 1 's' walks into the wall at row 3, column 4"},
        {"WWW", "move 3 'W' pushes the box into the wall at row 2, column 0, outside the grid"},
        {"n%s", "move 2 is '%', but a route has only the letters NSEW and nsew"},
        {"nww sseNwnE",
         "the route ends with the box at row 2, column 3, but the target is at row 1, "
         "column 4; a route may not hold a space or a line break"},
        {"Impossible.", "found 'Impossible.', but there is a route of 2 pushes"},
        {"", "expected a route, but found 'Maze'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *output = g_strconcat("Maze #1\n", cases[i][0], REST, NULL);
        g_autofree char *message = g_strconcat("maze 1: ", cases[i][1], NULL);
        assert_finding(check_text(INPUT, output), OUTCOME_REJECTED, message);
    }
}

TEST(each_wrong_frame_is_rejected_with_its_cause) {
    static const char *const cases[][2] = {
        {"", "maze 1: expected 'Maze #1', but found the end of the output"},
        {"Maze#1\n" ROUTE REST, "maze 1: expected 'Maze #1', but found 'Maze#1'"},
        {"maze #1\n" ROUTE REST, "maze 1: expected 'Maze #1', but found 'maze'"},
        {"Maze #0\n" ROUTE REST, "maze 1: expected 'Maze #1', but found '#0'"},
        {"Maze #01\n" ROUTE REST, "maze 1: expected 'Maze #1', but found '#01'"},
        {"Maze #99999999999999999999",
         "maze 1: expected 'Maze #1', but found '#99999999999999999999'"},
        {"Maze #1\n" ROUTE, "maze 2: expected 'Maze #2', but found the end of the output"},
        {"Maze #1\n" ROUTE " Maze #2 Impossible",
         "maze 2: expected 'Impossible.', but found 'Impossible'"},
        {"Maze #1\n" ROUTE " Maze #2 ee",
         "maze 2: the route ends with the box at row 1, column 1, but the target is at row 1, "
         "column 4; expected 'Impossible.'"},
        {RIGHT "score(9)",
         "after maze 2: expected the end of the output, but found 'score\\x289\\x29'"},
        {"\xFF\xFEM", UTF16_MESSAGE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_finding(check_text(INPUT, cases[i][0]), OUTCOME_REJECTED, cases[i][1]);
}

TEST(a_count_has_one_spelling) {
    static const char *const wrong[] = {"02 -1", "+2 -1", "2.0 -1", "2 -01", "2 -0",
                                        "2 - 1", "3 -1",  "2",      "2-1",   "2 -1 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_int_equal(check_text(PUSH_INPUT, wrong[i]).outcome, OUTCOME_REJECTED);
    assert_finding(check_text(PUSH_INPUT, "2 1"), OUTCOME_REJECTED,
                   "maze 2: expected -1 (impossible), but found '1'");
}

TEST(any_byte_but_white_space_spoils_an_output_wherever_it_stands) {
    static const char *const pairs[][2] = {{INPUT, RIGHT}, {PUSH_INPUT, "2\n-1\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        for (gssize at = 0; at <= (gssize)strlen(pairs[i][1]); at++)
            for (int byte = 0; byte < 256; byte++) {
                if (byte && strchr(" \t\n\v\f\r", byte)) continue;
                g_autoptr(GString) output =
                    g_string_insert_c(g_string_new(pairs[i][1]), at, (char)byte);
                assert_int_equal(
                    check_bytes(TIES_ANY, pairs[i][0], output->str, output->len, NULL).outcome,
                    OUTCOME_REJECTED);
            }
}

TEST(a_finding_points_at_the_maze_and_the_move) {
    const Finding finding = check_text(INPUT, "Maze #1\n" ROUTE " Maze #2 eW");
    assert_int_equal(finding.maze, 2);
    assert_int_equal(finding.move, 2);
    assert_int_equal(finding.output_offset, strlen("Maze #1\n" ROUTE));
}

TEST(a_wrong_answer_or_input_is_the_jurys_fault_whatever_the_output) {
    assert_finding(check_bytes(TIES_ANY, PUSH_INPUT, "junk", 4, "2 5"), OUTCOME_JURY_FAULT,
                   "the jury's answer is wrong: maze 2: expected -1 (impossible), but found '5'");
    assert_int_equal(check_bytes(TIES_ANY, PUSH_INPUT, "2 -1", 4, "").outcome, OUTCOME_JURY_FAULT);
    const Finding finding = check_text("1 3\nSBT\n1 3\nSBx\n0 0\n", "junk");
    assert_int_equal(finding.outcome, OUTCOME_JURY_FAULT);
    assert_int_equal(finding.input_place.line, 4);
}

TEST(every_tie_is_accepted_unless_the_canonical_one_is_asked_for) {
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_auto(Maze) maze = {0};
    int ties = 0;
    for (int i = 0; i < 600; i++) {
        maze_randomize(&maze, random, 3 + i % 9, 3 + i % 11, 12);
        g_autoptr(Oracle) oracle = oracle_new(&maze);
        Cost cost;
        if (!oracle_cost(oracle, &cost)) continue;
        g_autofree char *input = maze_as_file(&variant_pushing_boxes, &maze);
        g_autofree char *canonical = oracle_canonical_route(oracle);
        g_autofree char *route = oracle_random_route(oracle, random);
        g_autofree char *output = g_strconcat("Maze #1\n", route, NULL);
        const bool is_tie = !g_str_equal(route, canonical);
        assert_int_equal(check_text(input, output).outcome, OUTCOME_ACCEPTED);
        assert_int_equal(check_bytes(TIES_CANONICAL, input, output, strlen(output), NULL).outcome,
                         is_tie ? OUTCOME_REJECTED : OUTCOME_ACCEPTED);
        ties += is_tie;
    }
    assert_in_range(ties, 100, 600);
}

TEST(tokens_may_straddle_the_edge_of_the_buffer) {
    for (size_t before_edge = 0; before_edge <= strlen(RIGHT); before_edge++) {
        g_autofree char *padding = g_strnfill(SCANNER_BUFFER_SIZE - before_edge, ' ');
        g_autofree char *text = g_strconcat(padding, RIGHT, NULL);
        FILE *file = fmemopen(text, strlen(text), "r");
        g_auto(Scanner) output = scanner_of_file(file);
        Scanner input = scanner_of_bytes(INPUT, strlen(INPUT));
        assert_finding(check_output((CheckRules){NULL, TIES_CANONICAL}, &input, &output, NULL),
                       OUTCOME_ACCEPTED, "2 mazes");
        fclose(file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(white_space_and_a_bom_do_not_matter),
        cmocka_unit_test(each_wrong_route_is_rejected_with_its_cause),
        cmocka_unit_test(each_wrong_frame_is_rejected_with_its_cause),
        cmocka_unit_test(a_count_has_one_spelling),
        cmocka_unit_test(any_byte_but_white_space_spoils_an_output_wherever_it_stands),
        cmocka_unit_test(a_finding_points_at_the_maze_and_the_move),
        cmocka_unit_test(a_wrong_answer_or_input_is_the_jurys_fault_whatever_the_output),
        cmocka_unit_test(every_tie_is_accepted_unless_the_canonical_one_is_asked_for),
        cmocka_unit_test(tokens_may_straddle_the_edge_of_the_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
