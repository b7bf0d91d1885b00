/* The first line is a notation. The rest is tried in it, as a file of mazes and as an output. */
#include "checker/answer_parts.h"
#include "checker/check.h"
#include "checker/validate.h"
#include "gen/maze/maze_list.h"
#include "gen/spec/notation.h"
#include "tests/fuzz/fuzz.h"

static Scanner scan(Text text) { return scanner_of_bytes(text.bytes, text.length); }

static bool is_valid(const Variant *variant, Text file) {
    Scanner scanner = scan(file);
    InputFault fault;
    return validate_input(variant, (MazeLimits){MAZE_MAX_SIDE, MAZE_MAX_SIDE, INT64_MAX, 0},
                          &scanner, &fault);
}

static void try_as_mazes(const Variant *variant, Text file) {
    Scanner scanner = scan(file);
    MazeReader reader = reader_start(&scanner, variant);
    g_autoptr(MazeList) mazes = maze_list_new();
    g_auto(Maze) maze = {0};
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE) maze_list_add(mazes, &maze);
    if (result == READ_FAULT) assert_plain_message(reader.fault.message);
    if (result == READ_FAULT || mazes->len == 0) {
        g_assert_false(is_valid(variant, file));
        return;
    }
    g_auto(Text) exact = {0}, answer = {0};
    g_autoptr(Solver) solver = solver_new();
    maze_list_write(mazes, variant, &exact);
    g_assert_true(is_valid(variant, exact));
    if (is_valid(variant, file))
        g_assert_true(file.length == exact.length &&
                      memcmp(file.bytes, exact.bytes, file.length) == 0);
    g_assert_true(maze_list_answer(mazes, variant, solver, &answer, NULL));
    Scanner input = scan(exact), output = scan(answer);
    g_assert_cmpint(
        check_output((CheckRules){variant, TIES_CANONICAL}, &input, &output, NULL).outcome, ==,
        OUTCOME_ACCEPTED);
}

/* Each answer takes something, so any output comes to its end. */
static void try_as_output(const Variant *variant, Text file) {
    for (Scanner output = scan(file); token_begin(&output) != EOF;) {
        const char *const before = output.next;
        const AnswerParts parts = answer_split(variant, &output);
        g_assert_true(output.next > before &&
                      parts.whole.bytes + parts.whole.length <= output.next);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *const end = size ? memchr(data, '\n', size) : NULL;
    if (!end) return 0;
    const size_t length = (size_t)(end + 1 - data);
    g_autoptr(YamlTree) tree = yaml_tree_parse("notation", (const char *)data, length, NULL);
    const Variant *const variant =
        tree ? notation_load(tree->root, variants[size % 2], NULL) : NULL;
    if (!variant) return 0;
    const Text rest = {(char *)end + 1, size - length, 0};
    try_as_mazes(variant, rest);
    try_as_output(variant, rest);
    return 0;
}
