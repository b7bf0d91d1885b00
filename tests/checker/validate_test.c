#include "checker/validate.h"

#include <inttypes.h>

#include "tests/support/mazes.h"
#include "tests/support/unit.h"

static const MazeLimits limits = {.rows = 3, .columns = 4, .mazes = 2};

static void assert_validates_as(const char *file, const char *beginning) {
    Scanner input = scanner_of_bytes(file, strlen(file));
    InputFault fault;
    g_autofree char *result = validate_input(validate_guess_variant(&input), limits, &input, &fault)
                                  ? g_strdup("valid")
                                  : g_strdup_printf("%" PRId64 ":%" PRId64 ": %s", fault.place.line,
                                                    fault.place.column, fault.message);
    if (!g_str_has_prefix(result, beginning))
        fail_msg("expected '%s', got '%s'", beginning, result);
}

TEST(each_departure_is_named_with_its_place) {
    static const char *const cases[][2] = {
        {"3 4\nSBT.\n....\n####\n1 3\nTBS\n0 0\n", "valid"},
        {"4 1\n4 2 3 1\n0 0\n", "valid"},
        {"", "1:1: expected a header or the closing \"0 0\", but found the end of the file"},
        {"0 0\n", "1:1: a test has at least one maze"},
        {UTF8_BOM "1 3\nSBT\n0 0\n", "1:1: the file begins with a byte order mark"},
        {"1 3\r\nSBT\r\n0 0\r\n", "1:4: expected the end of the line, but found a carriage return"},
        {"1  3\nSBT\n0 0\n", "1:3: expected a number, but found a space"},
        {"01 3\nSBT\n0 0\n", "1:1: a number has a leading zero"},
        {"1 3\nSBT \n0 0\n", "2:4: expected the end of the line, but found a space"},
        {"1 3\nSbT\n0 0\n", "2:2: expected a cell, but found 'b'"},
        {"1 3\nSBT\n", "3:1: expected a header or the closing"},
        {"1 3\nSBT\n0 0", "3:4: expected the end of the line, but found the end of the file"},
        {"1 3\nSBT\n0 0\n\n", "4:1: expected the end of the file"},
        {"4 1\nS\nB\nT\n.\n0 0\n", "1:1: too many rows; the limit is 3"},
        {"1 4\n4\n2\n3\n0\n0 0\n", "1:3: too many rows; the limit is 3"},
        {"1 5\nSBT..\n0 0\n", "1:3: too many columns; the limit is 4"},
        {"0 3\nS", "1:1: a maze has at least one row"},
        {"1 3\nSBT\n1 3\nSBT\n1 3\nSBT\n0 0\n", "5:1: too many mazes; the limit is 2"},
        {"3 1\nSBT\n0 0\n", "2:2: row 1 has more than the 1 cells that the header says; rows and "
                            "columns may be swapped"},
        {"2 3\nSBT\n..\n0 0\n", "3:3: row 2 has fewer than the 3 cells"},
        {"3 1\n4 2  3\n0 0\n", "2:5: expected a cell, but found a space"},
        {"1 4\nSBTT\n0 0\n", "2:4: a second target 'T'"},
        {"3 1\n4 0 3\n0 0\n", "1:1: this maze has no box '2'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) assert_validates_as(cases[i][0], cases[i][1]);
}

TEST(no_inserted_byte_goes_unnoticed) {
    g_auto(Maze) maze = maze_drawn("#.T/SB.");
    for (const Variant *const *variant = variants; *variant; variant++) {
        g_autofree char *file = maze_as_file(*variant, &maze);
        for (gssize at = 0; at <= (gssize)strlen(file); at++)
            for (int byte = 0; byte < 256; byte++) {
                g_autoptr(GString) changed = g_string_insert_c(g_string_new(file), at, (char)byte);
                Scanner input = scanner_of_bytes(changed->str, changed->len);
                InputFault fault;
                assert_false(validate_input(*variant, limits, &input, &fault));
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_departure_is_named_with_its_place),
        cmocka_unit_test(no_inserted_byte_goes_unnoticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
