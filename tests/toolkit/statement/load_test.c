/* Which files make a problem's statements. */
#include "tests/support/statements.h"
#include "tests/support/unit.h"

static void assert_load_says(Desk *desk, const char *part) {
    g_autofree char *said = desk_load(desk);
    assert_contains(said, part);
}

TEST(languages_come_english_first) {
    g_auto(Desk) desk = desk_open("", "");
    assert_load_says(&desk, "there is no statement.md");
    desk_put(&desk, "statement.zh-CN.md", "## 输入格式\n## 输出格式\n");
    desk_put(&desk, "statement.de.md", "## Eingabe\n");
    desk_put(&desk, "statement.md", SECTIONS);
    assert_load_says(&desk, "statement.de.md: the subtasks and the tie rule are added in English");
    assert_int_equal(desk.statements->len, 3);
    assert_string_equal(statement_at(desk.statements, 0)->language, "en");
    assert_string_equal(statement_at(desk.statements, 2)->language, "zh-CN");
    desk_put(&desk, "statement_fr.md", "x");
    assert_load_says(&desk, "warning: statement_fr.md: left out");
    desk_put(&desk, "statement.en.md", SECTIONS);
    assert_load_says(&desk, "are both English");
}

TEST(a_problem_may_bring_its_own_pdf) {
    g_auto(Desk) desk = desk_open("", "");
    desk_put(&desk, "statement.pdf", "%PDF-1.4 own");
    g_autoptr(GBytes) pdf = statement_pdf(desk_write(&desk, SECTIONS), desk.problem, NULL);
    assert_int_equal(g_bytes_get_size(pdf), 12);
    assert_memory_equal(g_bytes_get_data(pdf, NULL), "%PDF-1.4 own", 12);
    desk.spec->ties = TIES_CANONICAL;
    assert_load_says(&desk, "see that it gives the rule of 'ties: canonical'");
    desk_put(&desk, "statement.zh.pdf", "%PDF-1.4");
    assert_load_says(&desk, "warning: statement.zh.pdf: left out");
    desk_put(&desk, "statement.pdf", "<html>");
    assert_load_says(&desk, "error: statement.pdf: this is not a PDF file");
}

TEST(sizes_are_limited) {
    g_auto(Desk) desk = desk_open("", "");
    g_autofree char *text = g_strnfill((256 << 10) + 1, 'x');
    desk_put(&desk, "statement.md", text);
    assert_load_says(&desk, "error: statement.md: a statement may hold at most 256");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(languages_come_english_first),
                                       cmocka_unit_test(a_problem_may_bring_its_own_pdf),
                                       cmocka_unit_test(sizes_are_limited)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
