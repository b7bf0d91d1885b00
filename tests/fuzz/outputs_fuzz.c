/* The checker on any output, and the picture of what it finds. An input is a maze file, a '|', and
 * an output. */
#include "checker/tokens.h"
#include "maze/route.h"
#include "tests/fuzz/fuzz.h"

static Finding check(TieRule ties, Text input, Text output, const Text *answer) {
    Scanner mazes = scanner_of_bytes(input.bytes, input.length);
    Scanner contestant = scanner_of_bytes(output.bytes, output.length);
    Scanner jury = answer ? scanner_of_bytes(answer->bytes, answer->length) : (Scanner){0};
    const Finding finding =
        check_output((CheckRules){NULL, ties}, &mazes, &contestant, answer ? &jury : NULL);
    assert_plain_message(finding.message);
    g_assert_cmpint(finding.output_offset, <=, (int64_t)output.length);
    return finding;
}

/* Each token followed by `separator`. */
static Text respace(Text output, const char *separator) {
    Text spaced = {0};
    text_append(&spaced, separator);
    Scanner scanner = scanner_of_bytes(output.bytes, output.length);
    scanner_take(&scanner, UTF8_BOM);
    while (token_begin(&scanner) != EOF) {
        const char *token = NULL;
        const size_t length = token_piece(&scanner, &token);
        memcpy(text_extend(&spaced, length), token, length);
        text_append(&spaced, separator);
    }
    return spaced;
}

static bool has_same_tokens(Text a, Text b) {
    g_auto(Text) a_spaced = respace(a, " ");
    g_auto(Text) b_spaced = respace(b, " ");
    return a_spaced.length == b_spaced.length &&
           memcmp(a_spaced.bytes, b_spaced.bytes, a_spaced.length) == 0;
}

/* The picture marks the very move that the checker names. */
static void check_picture(const Variant *variant, Maze *maze, Text output, const Finding *finding) {
    g_autoptr(SolvedMaze) solved = solved_maze_new((CheckRules){variant, TIES_ANY}, maze);
    Scanner answer = scanner_of_bytes(output.bytes, output.length);
    answer.next += finding->output_offset;
    g_auto(Route) route = route_of_answer(solved, answer_split(variant, &answer));
    if (finding->move == 0) return;
    g_assert_cmpint(route.mistake, ==, MISTAKE_ILLEGAL);
    g_assert_cmpint((int64_t)route.mistake_at + 1, ==, finding->move);
}

static Text solve_and_draw(Text input, Text output, const Finding *finding) {
    Scanner scanner = scanner_of_bytes(input.bytes, input.length);
    MazeReader reader = reader_start(&scanner, NULL);
    g_autoptr(Solver) solver = solver_new();
    g_auto(Maze) maze = {0};
    Text answer = {0};
    text_append(&answer, "\n");
    while (reader_next(&reader, &maze) == READ_MAZE) {
        variant_write_answer(reader.variant, solver, &maze, reader.mazes, &answer);
        if (reader.mazes == finding->maze) check_picture(reader.variant, &maze, output, finding);
    }
    return answer;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const bar = memchr(data, '|', size);
    if (!bar) return 0;
    const Text input = {(char *)data, (size_t)(bar - (const char *)data), 0};
    const Text output = {bar + 1, size - input.length - 1, 0};
    const Finding finding = check(TIES_ANY, input, output, NULL);
    if (finding.input_place.line) return 0;
    g_assert_cmpint(finding.outcome, !=, OUTCOME_JURY_FAULT); /* nothing beats the solver */

    /* The solver's answer is right, and under the canonical rule nothing else is. */
    g_auto(Text) answer = solve_and_draw(input, output, &finding);
    const Finding strict = check(TIES_CANONICAL, input, output, &answer);
    g_assert_cmpint(strict.outcome, ==,
                    has_same_tokens(output, answer) ? OUTCOME_ACCEPTED : OUTCOME_REJECTED);
    g_assert_true(strict.outcome != OUTCOME_ACCEPTED || finding.outcome == OUTCOME_ACCEPTED);

    /* White space decides nothing. */
    g_auto(Text) spaced = respace(output, " \r\n\t");
    const Finding spaced_finding = check(TIES_ANY, input, spaced, NULL);
    g_assert_cmpint(spaced_finding.outcome, ==, finding.outcome);
    g_assert_cmpint(spaced_finding.move, ==, finding.move);
    return 0;
}
