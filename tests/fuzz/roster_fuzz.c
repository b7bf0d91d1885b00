/* The reader of a roster, and the writing of marks into it, whose header must stay. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/contest/people.h"
#include "toolkit/contest/roster.h"

static void write_marks(const CsvTable *table, guint column) {
    static char mark[] = "7,5";
    g_autoptr(GPtrArray) marks = g_ptr_array_new();
    for (guint i = 0; i < csv_row_count(table); i++) g_ptr_array_add(marks, i % 2 ? NULL : mark);
    g_autoptr(GString) text = csv_with_column(table, column, (char **)marks->pdata);
    const guint separators = csv_row_count(table) * (column + 1);
    g_assert_cmpuint(text->len, <=,
                     table->text->len + separators + csv_row_count(table) * (sizeof mark + 1));
    g_assert_true(csv_row_count(table) == 0 || strstr(text->str, mark));
    const size_t header_end = csv_heading(table, table->header->len - 1)->end;
    g_assert_true(memcmp(text->str, table->text->str, header_end) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Contest) contest = contest_new(".");
    contest->layout = size % 2 ? LAYOUT_MOODLE : LAYOUT_CANVAS;
    if (!roster_parse(contest, "roster.csv", (const char *)data, size, &error)) {
        assert_placed(error->message, "roster.csv");
        return 0;
    }
    for (guint i = 0; i < contest->contestants->len; i++)
        g_assert_cmpint(contest_find_contestant(contest, contest_contestant(contest, i)->id), ==,
                        (int)i);
    write_marks(contest->roster_table, (guint)size % contest->roster_table->header->len);
    return 0;
}
