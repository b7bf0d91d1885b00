/* The tolerant reader and the strict validator, held to each other and to the writer. */
#include "checker/validate.h"
#include "gen/maze/maze_list.h"
#include "tests/fuzz/fuzz.h"

static const MazeLimits no_limits = {MAZE_MAX_SIDE, MAZE_MAX_SIDE, INT64_MAX, 0};

static void check_fault(const InputFault *fault, Text file) {
    assert_plain_message(fault->message);
    g_assert_true(fault->place.line >= 1 && fault->place.column >= 1);
    g_assert_cmpint(fault->place.line + fault->place.column, <=, (int64_t)file.length + 3);
}

static bool is_valid(const Variant *variant, Text file) {
    Scanner scanner = scanner_of_bytes(file.bytes, file.length);
    InputFault fault;
    if (validate_input(variant, no_limits, &scanner, &fault)) return true;
    check_fault(&fault, file);
    return false;
}

/* The file in the exact format, or an empty text if it cannot be read. */
static Text rewrite(const Variant **variant, Text file) {
    Scanner scanner = scanner_of_bytes(file.bytes, file.length);
    MazeReader reader = reader_start(&scanner, *variant);
    g_auto(Maze) maze = {0};
    Text exact = {0};
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE)
        variant_write_maze(reader.variant, &maze, &exact);
    if (result == READ_FAULT) check_fault(&reader.fault, file);
    if (result == READ_FAULT || reader.mazes == 0) exact.length = 0;
    else text_append(&exact, MAZE_FILE_END);
    *variant = reader.variant;
    return exact;
}

static void assert_rewrites_to(const Variant *variant, Text file, Text expected) {
    g_auto(Text) exact = rewrite(&variant, file);
    g_assert_true(exact.length == expected.length &&
                  (!exact.length || memcmp(exact.bytes, expected.bytes, exact.length) == 0));
}

static Text as_windows_saves_it(Text file) {
    Text saved = {0};
    text_append(&saved, UTF8_BOM);
    for (size_t i = 0; i < file.length; i++) {
        if (file.bytes[i] == '\n') text_append(&saved, "\r");
        *text_extend(&saved, 1) = file.bytes[i];
    }
    return saved;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Text file = {(char *)data, size, 0};
    /* What is valid is readable, with or without its variant named, and is already exact. */
    for (const Variant *const *variant = variants; *variant; variant++) {
        const Variant *named = *variant;
        g_auto(Text) read_as_named = rewrite(&named, file);
        if (!is_valid(*variant, file)) continue;
        g_assert_true(read_as_named.length == size &&
                      (!size || memcmp(read_as_named.bytes, file.bytes, size) == 0));
        assert_rewrites_to(NULL, file, file);
    }

    /* What is readable rewrites to what is valid, and that survives a Windows editor. */
    const Variant *variant = NULL;
    g_auto(Text) exact = rewrite(&variant, file);
    if (exact.length == 0) return 0;
    g_assert_true(is_valid(variant, exact));
    g_auto(Text) saved = as_windows_saves_it(exact);
    assert_rewrites_to(NULL, saved, exact);
    return 0;
}
