#include "solver/reader.h"

#include <inttypes.h>

#include "tests/support/mazes.h"
#include "tests/support/unit.h"

#define BOXES "2 4\n#..T\nSB..\n1 3\nSBT\n0 0\n"
#define PUSH "4 2\n1 0 0 3\n4 2 0 0\n3 1\n4 2 3\n0 0\n"

/* The mazes in the exact format, or "line:column: message". */
static char *reread(Scanner *scanner) {
    MazeReader reader = reader_start(scanner, NULL);
    g_auto(Maze) maze = {0};
    g_auto(Text) text = {0};
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE)
        variant_write_maze(reader.variant, &maze, &text);
    if (result == READ_FAULT)
        return g_strdup_printf("%" PRId64 ":%" PRId64 ": %s", reader.fault.place.line,
                               reader.fault.place.column, reader.fault.message);
    text_append(&text, reader.closed ? MAZE_FILE_END : "(open)");
    return g_strndup(text.bytes, text.length);
}

static void assert_reads_as(const char *file, const char *beginning) {
    Scanner scanner = scanner_of_bytes(file, strlen(file));
    g_autofree char *result = reread(&scanner);
    if (!g_str_has_prefix(result, beginning))
        fail_msg("expected '%s', got '%s'", beginning, result);
}

TEST(files_as_people_save_them_give_the_clean_mazes) {
    assert_reads_as(BOXES, BOXES);
    assert_reads_as(UTF8_BOM "2 4\r\n#..T\r\nSB..\r\n1 3\r\nSBT\r\n0 0\r\n", BOXES);
    assert_reads_as("2 4\r#..T\rSB..\r1 3\rSBT\r0 0", BOXES);
    assert_reads_as("\n 02\t4 \n\n  #..t \nsb..\t\n\n1  3\nS B T\n0 0\n\n \n", BOXES);
    assert_reads_as("1 3\nSBT", "1 3\nSBT\n(open)");
    assert_reads_as(PUSH, PUSH);
    assert_reads_as("4\t2\r\n1\t0\t0\t3\r\n4  2 0\xC2\xA0"
                    "0 \n3 1\n4 2 3\n0 0",
                    PUSH);
}

TEST(what_could_be_another_maze_is_a_fault_with_its_place) {
    static const char *const cases[][2] = {
        {"", "1:1: the file is empty"},
        {"Sample\n" BOXES, "1:1: expected a header of two numbers, such as \"5 7\", but found 'S'; "
                           "nothing, not even a title"},
        {"\xFF\xFE"
         "2",
         "1:1: the text is UTF-16, but UTF-8 is expected"},
        {"1. Sample\n" BOXES,
         "1:2: expected a header of two numbers, such as \"5 7\", but found '.'; "
         "part them with a plain space; nothing, not even a title"},
        {"3 1\n4 2 3 5 1 4 2 0 0 3 0 0", "2:7: row 1 runs on past the 3 columns"},
        {"1 3\nSBT 0 0", "2:5: row 1 runs on past the 3 columns"},
        {"2\n1 3\nSBT\n", "1:2: expected a header of two numbers"},
        {"4 2\n#..T\nSB..\n0 0\n", "1:1: the header's rows and columns look swapped"},
        {"2 4\n1 0 0 3\n4 2 0 0\n0 0\n", "1:1: the header's rows and columns look swapped"},
        {"3 1 4 2 3 0 0", "1:5: a header is two numbers alone on a line, but '4' follows; if the "
                          "line breaks were lost"},
        {"4 2\n1 0 0 3 4 2 0 0\n0 0", "2:1: row 1 has 8 cells, but the header on line 1 says 4 "
                                      "columns; were line breaks lost?"},
        {"4 2\n1 0 0 34 2 0 0\n0 0", "2:7: a cell is one digit, but two stand together"},
        {"2 4\n#..T\nSB.\n", "3:1: row 2 has 3 cells"},
        {"3 4\n#..T\nSB..\n0 0\n", "4:1: the header on line 1 says 3 rows, but a number follows"},
        {"1 3\nSBT\n...\n0 0\n", "3:1: expected a header of two numbers"},
        {"2 4\r\n#..T\r\n", "3:1: the file ends after 1 of the 2 rows"},
        {"1 4\nSB\033T\n", "2:3: expected a cell, but found byte 0x1B"},
        {"2 3\nSBT\n..B\n", "3:3: a second box 'B'"},
        {"1 4\nSSBT\n", "2:2: a second player 'S'"},
        {"1 3\nSBT\n1 3\nSB.\n", "3:1: this maze has no target 'T'"},
        {"1 3\nSBT\n3 1\n4 2 3\n", "4:1: '4' is a cell of the push variant"},
        {"2001 1\n", "1:1: a maze has 1 to 2000 rows"},
        {"1 99999999999999999999999\n", "1:1: a maze has 1 to 2000 rows"},
        {"0 5\n", "1:1: a maze has 1 to 2000 rows"},
        {BOXES BOXES, "7:1: text follows the closing \"0 0\" on line 6"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) assert_reads_as(cases[i][0], cases[i][1]);
}

TEST(mazes_survive_writing_and_reading_across_buffer_edges) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_auto(Maze) maze = {0};
    for (const Variant *const *variant = variants; *variant; variant++) {
        g_auto(Text) text = {0};
        while (text.length < (size_t)20 * SCANNER_BUFFER_SIZE) {
            maze_randomize(&maze, random, g_rand_int_range(random, 3, 9),
                           g_rand_int_range(random, 1, 300), 30);
            variant_write_maze(*variant, &maze, &text);
        }
        text_append(&text, MAZE_FILE_END);
        FILE *file = fmemopen(text.bytes, text.length, "r");
        g_auto(Scanner) scanner = scanner_of_file(file);
        g_autofree char *result = reread(&scanner);
        fclose(file);
        assert_int_equal(strlen(result), text.length);
        assert_memory_equal(result, text.bytes, text.length);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_give_the_clean_mazes),
        cmocka_unit_test(what_could_be_another_maze_is_a_fault_with_its_place),
        cmocka_unit_test(mazes_survive_writing_and_reading_across_buffer_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
