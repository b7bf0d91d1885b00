/* The writer, reader, validator, checker and tokeniser agree in every notation that loads. */
#include "gen/spec/notation.h"

#include "checker/answer_parts.h"
#include "checker/check.h"
#include "checker/validate.h"
#include "gen/maze/maze_list.h"
#include "tests/support/mazes.h"
#include "tests/support/unit.h"

static const MazeLimits roomy = {20, 20, 5, 0};

static const Variant *try_load(const Variant *classic, const char *keys, GError **error) {
    g_autoptr(YamlTree) tree = yaml_tree_parse("n", keys, strlen(keys), error);
    return tree ? notation_load(tree->root, classic, error) : NULL;
}

static const Variant *load(const char *keys) {
    g_autoptr(GError) error = NULL;
    const Variant *variant = try_load(&variant_pushing_boxes, keys, &error);
    if (!variant) fail_msg("%s: %s", keys, error->message);
    return variant;
}

static Scanner scan(const char *text) { return scanner_of_bytes(text, strlen(text)); }

static Finding judge(const Variant *variant, TieRule ties, const char *input, const char *output) {
    Scanner in = scan(input), out = scan(output);
    return check_output((CheckRules){variant, ties}, &in, &out, NULL);
}

TEST(an_ambiguous_notation_is_refused_with_its_place) {
    static const char *const cases[][2] = {
        {"cells:\n  wall: x\n  box: x", "n:3:8: 'x' stands for both 'wall' and 'box'"},
        {"cells: {floor: S}", "n:1:16: 'S' stands for both 'floor' and 'player'"},
        {"cells: {floor: ' '}", "n:1:16: 'floor' takes one visible ASCII character"},
        {"cells:\n  wall: #", "'#' begins a comment"},
        {"cells: {box: ab}", "'box' takes one visible"},
        {"moves: {walk: udlu}", "n:1:15: 'u' stands for two directions"},
        {"moves: {walk: NSWE}", "n:1:15: 'N' stands for both 'walk' and 'push'"},
        {"moves: {walk: 'ud?r'}", "'?' cannot stand for a move"},
        {"impossible: NEWS", "n:1:13: 'NEWS' stands for impossible, but could also be a route"},
        {"impossible: 'NO'\nmoves: {push: NOPQ}", "n:1:13: 'NO' stands for impossible"},
        {"impossible: 'S O S'", "could also be a route"},
        {"answer: pushes\nimpossible: 99",
         "n:2:13: '99' stands for impossible, but could also be a number"},
        {"impossible: ''", "'impossible' takes words"},
        {"heading: 'a  b'", "parted by single spaces"},
        {"heading: Maze #{k}", "'#' begins a comment"},
        {"heading: 'Case {n}:'", "write the maze's number as {k}"},
        {"separator: ','", "'separator' takes '' or ' '"},
        {"cases: counted", "did you mean 'count'?"},
        {"hud", "unknown value 'hud'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        if (try_load(&variant_pushing_boxes, cases[i][0], &error)) fail_msg("took %s", cases[i][0]);
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(keys_that_change_nothing_give_the_classic_variant_and_json_gives_back_the_same) {
    assert_ptr_equal(load("{cases: terminator, heading: 'Maze #{k}'}"), &variant_pushing_boxes);
    const Variant *const own =
        load("{heading: '第 {k} 组', impossible: '\"\\ no', cells: {box: '\"'}}");
    g_autoptr(json_t) object = json_object();
    notation_add_to_json(own, object);
    assert_ptr_equal(notation_from_json(object, NULL), own);
}

TEST(a_rejection_speaks_the_problems_notation) {
    static const char *const cases[][3] = {
        {"{moves: {walk: udlr, push: UDLR}}", "Maze #1 RE",
         "move 2 is 'E', but a route has only the letters UDRL and udrl"},
        {"{moves: {walk: '1234', push: '5678'}}", "Maze #1 4",
         "move 1 '4' is a walk, but the box is at row 1, column 2"},
        {"{impossible: 'NO'}", "Maze #1 NO", "found 'NO', but there is a route of 2 pushes"},
        {"{heading: 'Case {k}:'}", "Case 2: EE", "expected 'Case 1:', but found '2:'"},
        {"{answer: pushes moves, heading: ''}", "2 3",
         "expected 2 (the fewest moves with so few pushes), but found '3'"},
        {"{answer: pushes moves, heading: ''}", "2", "but found the end of the output"},
        {"{answer: pushes, impossible: 0}", "Maze #1 0",
         "expected 2 (the fewest pushes), but found '0'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Finding finding = judge(load(cases[i][0]), TIES_ANY, "1 4\nSB.T\n0 0\n", cases[i][1]);
        assert_int_equal(finding.outcome, OUTCOME_REJECTED);
        assert_contains(finding.message, cases[i][2]);
    }
}

/* A tolerant reader's fault is NULL where it takes the file. */
TEST(each_framing_has_its_own_faults) {
    static const char *const cases[][4] = {
        {"cases: count", "2\n1 3\nSBT\n", "ends after 1 of the 2 mazes", "expected a header"},
        {"cases: count", "1\n1 3\nSBT\n1 3\nSBT\n", "there are no more", "the end of the file"},
        {"cases: count", "1 3\nSBT\n0 0\n", "number of mazes alone", "number of mazes alone"},
        {"cases: count", "0\n", NULL, "at least one maze"},
        {"cases: count", "6\n", "ends after 0 of the 6", "too many mazes; the limit is 5"},
        {"cases: single", "1 3\nSBT\n1 3\nSBT\n", "only one maze", "the end of the file"},
        {"cases: eof", "1 3\nSBT\n0 0\n", "no such line", "at least one row"},
        {"cases: eof", "", "is empty", "expected a header"},
        {"cases: eof", "1 3\nSBT\n\n", NULL, "expected a header"},
        {"store", "2\n1 3\nMPK\n1 3\nMPK\n", NULL, "an empty line between two mazes"},
        {"empty_line_between_mazes: true", "1 3\nSBT\n\n0 0\n", NULL, "no empty line"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Variant *const variant = load(cases[i][0]);
        Scanner to_read = scan(cases[i][1]), to_validate = to_read;
        MazeReader reader = reader_start(&to_read, variant);
        g_auto(Maze) maze = {0};
        ReadResult result;
        while ((result = reader_next(&reader, &maze)) == READ_MAZE) continue;
        assert_int_equal(result, cases[i][2] ? READ_FAULT : READ_END);
        if (cases[i][2]) assert_contains(reader.fault.message, cases[i][2]);
        InputFault fault;
        assert_false(validate_input(variant, roomy, &to_validate, &fault));
        assert_contains(fault.message, cases[i][3]);
    }
}

#define ONE_OF(random, ...)                                                                        \
    ((const char *[]){                                                                             \
        __VA_ARGS__})[g_rand_int_range(random, 0, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))]

static const Variant *random_notation(GRand *random) {
    const char *const symbols = ONE_OF(random, "#.SBT", "10423", "SwMPK", "#-@$.", "wWsS0");
    g_autoptr(GString) keys = g_string_new("cells:\n");
    for (int i = 0; i < TILE_COUNT; i++)
        g_string_append_printf(keys, "  %s: '%c'\n", cell_keys[i], symbols[i]);
    const char *const lines[] = {
        ONE_OF(random, "cases: terminator", "cases: count", "cases: single", "cases: eof"),
        ONE_OF(random, "header: rows columns", "header: columns rows"),
        ONE_OF(random, "separator: ''", "separator: ' '"),
        ONE_OF(random, "answer: route", "answer: pushes", "answer: pushes moves"),
        ONE_OF(random, "impossible: 'NO'", "impossible: -1 -1", "impossible: 0",
               "impossible: No way", "impossible: 无解"),
        ONE_OF(random, "heading: ''", "heading: 'Case {k}:'", "heading: '{k}'", "heading: Next"),
        ONE_OF(random, "", "moves: {walk: udlr, push: UDLR}", "moves: {walk: NSWE, push: '^v<>'}"),
        ONE_OF(random, "", "empty_line_between_mazes: true")};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) g_string_append_printf(keys, "%s\n", lines[i]);
    return load(keys->str);
}

static void assert_reads_back(const Variant *variant, const char *input, const MazeList *mazes) {
    Scanner to_read = scan(input), to_validate = to_read;
    InputFault fault;
    if (!validate_input(variant, roomy, &to_validate, &fault))
        fail_msg("%s%s", input, fault.message);
    MazeReader reader = reader_start(&to_read, variant);
    g_auto(Maze) maze = {0};
    for (guint i = 0; i < mazes->len; i++) {
        assert_int_equal(reader_next(&reader, &maze), READ_MAZE);
        assert_true(maze_equal(&maze, maze_list_at(mazes, i)));
    }
    assert_int_equal(reader_next(&reader, &maze), READ_END);
    assert_true(reader.closed);
}

/* Each answer is the classic optimum, and the checker blames its maze once it is changed. */
static void assert_answers(const Variant *variant, const char *input, const char *output,
                           const MazeList *mazes) {
    g_autoptr(Solver) solver = solver_new();
    Scanner answers = scan(output);
    for (guint i = 0; i < mazes->len; i++) {
        g_auto(Text) route = {0};
        Cost cost;
        const bool possible =
            solver_route(solver, maze_list_at(mazes, i), &cost, &route) == SOLVE_FOUND;
        const AnswerParts parts = answer_split(variant, &answers);
        g_autofree char *value = g_strndup(parts.value.bytes, parts.value.length);
        g_autofree char *counts = g_strdup_printf("%d %d", (int)cost.pushes, (int)route.length);
        assert_int_equal(parts.is_impossible, !possible);
        if (parts.is_route) variant_read_moves(variant, value, parts.value.length);
        *text_extend(&route, 1) = '\0';
        if (variant->asks == ANSWER_PUSHES) *strchr(counts, ' ') = '\0';
        assert_string_equal(value, !possible                       ? variant->impossible
                                   : variant->asks == ANSWER_ROUTE ? route.bytes
                                                                   : counts);

        Scanner sought = scan(output);
        answer_seek_maze(variant, i + 1, &sought);
        assert_ptr_equal(sought.next, parts.whole.bytes);

        g_autoptr(GString) changed = g_string_new(output);
        g_string_insert_c(changed, parts.value.bytes - output, *parts.value.bytes);
        const Finding finding = judge(variant, TIES_ANY, input, changed->str);
        assert_int_equal(finding.outcome, OUTCOME_REJECTED);
        assert_int_equal(finding.maze, i + 1);
    }
}

TEST(what_is_written_in_any_notation_is_valid_reads_back_and_is_accepted) {
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    g_autoptr(Solver) solver = solver_new();
    for (int round = 0; round < 600; round++) {
        const Variant *const variant = random_notation(random);
        g_autoptr(MazeList) mazes = maze_list_new();
        g_auto(Maze) maze = {0};
        for (int left = variant->cases == CASES_SINGLE ? 1 : g_rand_int_range(random, 1, 6);
             left--;) {
            const int rows = g_rand_int_range(random, 1, 10);
            maze_randomize(&maze, random, rows, g_rand_int_range(random, 3, 10), 10);
            maze_list_add(mazes, &maze);
        }
        g_auto(Text) input = {0}, output = {0};
        maze_list_write(mazes, variant, &input);
        assert_true(maze_list_answer(mazes, variant, solver, &output, NULL));
        *text_extend(&input, 1) = *text_extend(&output, 1) = '\0';
        assert_reads_back(variant, input.bytes, mazes);
        assert_int_equal(judge(variant, TIES_CANONICAL, input.bytes, output.bytes).outcome,
                         OUTCOME_ACCEPTED);
        assert_answers(variant, input.bytes, output.bytes, mazes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ambiguous_notation_is_refused_with_its_place),
        cmocka_unit_test(
            keys_that_change_nothing_give_the_classic_variant_and_json_gives_back_the_same),
        cmocka_unit_test(a_rejection_speaks_the_problems_notation),
        cmocka_unit_test(each_framing_has_its_own_faults),
        cmocka_unit_test(what_is_written_in_any_notation_is_valid_reads_back_and_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
