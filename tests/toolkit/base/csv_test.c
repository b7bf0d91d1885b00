/* A table as spreadsheets save it gives the same cells, or an error with its place. */
#include "tests/support/unit.h"
#include "toolkit/base/csv.h"

static const char *const names[] = {"id", "name", NULL};

/* The cells between bars, or the error. */
static char *read_text(const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(CsvTable) table = csv_parse("t", text, strlen(text), (CsvColumns){names, 1}, &error);
    if (!table) return g_strdup(error->message);
    GString *cells = g_string_new("|");
    for (guint i = 0; i < csv_row_count(table); i++)
        g_string_append_printf(cells, "%s|%s|", csv_row(table, i)[0].text,
                               csv_row(table, i)[1].text);
    return g_string_free(cells, FALSE);
}

TEST(every_way_to_save_it_gives_the_same_cells) {
    static const char *const texts[] = {
        "id,name\n1,\"Lé, \"\"A\"\"\"\n2\n",
        "\xEF\xBB\xBF\"ID\",\"Name\"\r\n\"1\", \"Lé, \"\"A\"\"\"\r\n\"2\",\"\"",
        "sep=;\rname;note;id;;\rLé, \"A\";\"two\rlines\";1;;\r;;;\r;;2\r",
        "```csv\nid,name\n1,\"Lé, \"\"A\"\"\"\n2\n```\n",
        ("Class list, spring\n\nid\tname\n\xC2\xA0"
         "1 \tLé, \"A\"\n\nid\tname\n2\t\n"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *cells = read_text(texts[i]);
        assert_string_equal(cells, "|1|Lé, \"A\"|2||");
    }
}

TEST(an_error_has_its_line_and_column) {
    static const char *const cases[][2] = {
        {"", "t:1:1: there is no column 'id'"},
        {"title\nnumber,name\n", "t:2:1: there is no column 'id'"},
        {"id,name,ID\n", "t:1:9: this is a second column 'id'"},
        {"id,name\r\n1,Lé, A\r\n", "t:2:7: this cell has no heading"},
        {"id,name\n1,\"Ann\n2,Bo\n", "t:2:3: this quotation mark is not closed"},
        {"id,name\n1,L\xE9\n", "t:2:4: this is not text in UTF-8"},
        {"\xFF\xFEi", "t:1:1: the text is UTF-16"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *message = read_text(cases[i][0]);
        assert_contains(message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_way_to_save_it_gives_the_same_cells),
                                       cmocka_unit_test(an_error_has_its_line_and_column)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
