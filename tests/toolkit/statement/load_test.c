/* Which files make a problem's statements, and what is said of a faulty one. */
#include "tests/support/statements.h"
#include "tests/support/unit.h"

static void assert_load_says(Desk *desk, const char *part) {
    g_autofree char *said = desk_load(desk);
    assert_contains(said, part);
}

TEST(each_fault_has_its_place_and_cause) {
    static const char *const cases[][2] = {
        {"At most\n  {{row}} rows." SECTIONS,
         "error: statement.md:2:3: {{row}} stands for nothing; did you mean 'rows'?"},
        {"{{samples}}" SECTIONS, "error: statement.md:1:1: {{samples}} stands for nothing; remove"},
        {"See {{subtasks}}" SECTIONS, "error: statement.md:1:5: {{subtasks}} is a table"},
        {"{{time}} <u>9</u>" SECTIONS, "error: statement.md:1:10: HTML cannot go"},
        {"10<sup>9" SECTIONS, "error: statement.md:1:3: HTML cannot go"},
        {"x\n\n<script>x</script>" SECTIONS, "error: statement.md:3:1: HTML cannot go"},
        {"a | b\n--|--|--\n" SECTIONS, "error: statement.md:2:1: this line does not make a table"},
        {"a | b\n--|--\n1 | `2|3`" SECTIONS, "error: statement.md:3:7: this row has more cells"},
        {"a | b\n--|--\n1 | 2\nText" SECTIONS, "error: statement.md:4:1: this line would be a row"},
        {"$$\nx\n\ny$$" SECTIONS, "error: statement.md:1:1: this $ has no partner"},
        {"$n$ or $n rows" SECTIONS, "error: statement.md:1:8: this $ has no partner"},
        {"a $x^{2$" SECTIONS,
         "error: statement.md:1:6: in this formula, this is never closed by }"},
        {"$$\na\n{{rows}} \\lee b\n$$" SECTIONS,
         "error: statement.md:3:10: in this formula, the command \\lee is not"},
        {"$$\na\n$$\n\n`\\le` r \\le 7" SECTIONS,
         "error: statement.md:5:9: this TeX stands outside"},
        {"a \\emph{b}" SECTIONS, "error: statement.md:1:3: this TeX stands outside"},
        {"a\n\n\\InputFile" SECTIONS, "error: statement.md:3:1: this TeX stands outside"},
        {"C:\\data \\t{b}" SECTIONS, "error: statement.md:1:9: this TeX stands outside"},
        {"a\n#####\n#S.T#" SECTIONS, "error: statement.md:2:1: Markdown takes this for an empty"},
        {"a\n\nS..#\n#.BT" SECTIONS, "warning: statement.md:3:1: these lines are joined"},
        {"a\n% b" SECTIONS, "warning: statement.md:2:1: this line is shown"},
        {"1~5, Figure~1" SECTIONS, "warning: statement.md:1:12: this ~ is shown"},
        {"G\\\"odel" SECTIONS, "warning: statement.md:1:2: outside a formula this is no TeX"},
        {"|a|b|\n|-|-|\n|1| ^ |" SECTIONS, "warning: statement.md:3:5: cells cannot be merged"},
        {"r*c and n*m" SECTIONS, "error: statement.md:1:2: Markdown takes this *"},
        {"**a** and **b" SECTIONS, "error: statement.md:1:11: these marks are never closed"},
        {"a ![b](c.png =9x9)" SECTIONS, "error: statement.md:1:3: this is not a picture"},
        {"a ![b][c]" SECTIONS, "error: statement.md:1:3: this is not a picture"},
        {"See [rules][1]" SECTIONS, "error: statement.md:1:5: no line gives this link's address"},
        {"See [a](rules.pdf)" SECTIONS,
         "error: statement.md:1:7: a link to 'rules.pdf' would lead"},
        {"[a](javascript:x)" SECTIONS, "error: statement.md:1:3: a link to 'javascript:x'"},
        {"a\n\n[Note]: important" SECTIONS, "error: statement.md:3:1: Markdown takes this line"},
        {"a[^1]" SECTIONS, "error: statement.md:1:2: this footnote has no text"},
        {"[^1]: a\n\n    b" SECTIONS, "error: statement.md:1:1: a footnote is one paragraph"},
        {"a &leqq; &lee;" SECTIONS, "error: statement.md:1:10: HTML has no such entity"},
        {"a\n\n##Notes" SECTIONS, "error: statement.md:3:1: a heading needs a space"},
        {"> [!NOTE]\n> a" SECTIONS, "error: statement.md:1:3: this is some other site's"},
        {"```mermaid\na\n```" SECTIONS, "error: statement.md:1:1: judges would show this diagram"},
        {"- a\n  - b\n    - c\n      - d\n        - e" SECTIONS, "error: statement.md:5:1: lists"},
        {"箱\xCF\xE4\xD7", "error: statement.md:1:2: this is not UTF-8"},
        {"a\x1B[2J", "error: statement.md:1:2: control character 0x1B"},
        {"a\xEF\xBF\xBE", "error: statement.md:1:2: U+FFFE is not a character"},
        {"a &#27;", "error: statement.md:1:3: control character 0x1B"},
        {"a &#xffff;", "error: statement.md:1:3: U+FFFF is not a character"},
        {" \n", "error: statement.md:1:1: the statement is empty"},
        {"<!-- to do -->\n", "error: statement.md:1:1: the statement is empty"},
        {"![](../box.png)" SECTIONS, "error: statement.md:1:5: cannot show this picture: it must"},
        {"![](https://example.org/a.png)" SECTIONS, "within the problem's folder"},
        {"![](none.png)" SECTIONS, "none.png: cannot read"},
        {"![](a.jpg)" SECTIONS, "it must be a .png file"},
        {"$10^{{rows}}$" SECTIONS, "warning: statement.md:1:4: this takes only the first digit"},
        {"---\ntitle: A\n---\nx" SECTIONS, "warning: statement.md:1:1: this front matter is left"},
        {"# Other\nx" SECTIONS, "warning: statement.md:1:1: this title is replaced"},
        {"x" SECTIONS "\n## Sample Input\n", "warning: statement.md:11:1: the samples are added"},
        {"x\n\n## Input\n", "warning: statement.md: there is no heading '## Output'"},
    };
    g_auto(Desk) desk = desk_open("", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        desk_put(&desk, "statement.md", cases[i][0]);
        assert_load_says(&desk, cases[i][1]);
    }
}

TEST(a_tex_line_break_in_text_is_warned_of) {
    static const char *const cases[][2] = {
        {"one \\\\ two" SECTIONS, "warning: statement.md:1:5: this \\\\ shows as one backslash"},
        {"one\\\\two" SECTIONS, "warning: statement.md:1:4: this \\\\ shows as one backslash"},
        {"one\\\\\ntwo" SECTIONS, "warning: statement.md:1:4: this \\\\ shows as one backslash"},
        {"a \\\\le b" SECTIONS, "warning: statement.md:1:3: this \\\\ shows as one backslash"},
    };
    g_auto(Desk) desk = desk_open("", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        desk_put(&desk, "statement.md", cases[i][0]);
        assert_load_says(&desk, cases[i][1]);
    }
}

TEST(a_percent_sign_and_what_messages_advise_pass_without_a_word) {
    g_auto(Desk) desk = desk_open("", "");
    desk_put(&desk, "statement.md",
             "50% of<br>`\\`, `\\\\`, `\\le`, $a \\\\ b$ and ~~$x$~~" SECTIONS);
    g_autofree char *said = desk_load(&desk);
    assert_string_equal(said, "");
}

TEST(a_file_as_windows_saves_it_is_the_clean_file) {
    g_auto(Desk) desk = desk_open("", "");
    const Statement *const saved =
        desk_write(&desk, "\xEF\xBB\xBF## Input\r\n\r\nIn.\r## Output\r\n");
    assert_string_equal(saved->source, "## Input\n\nIn.\n## Output\n");
}

TEST(languages_come_english_first) {
    g_auto(Desk) desk = desk_open("", "");
    assert_load_says(&desk, "there is no statement.md");
    desk_put(&desk, "statement.zh-CN.md", "## 输入格式\n## 输出格式\n");
    desk_put(&desk, "statement.de.md", "## Eingabe\n");
    desk_put(&desk, "statement.md", SECTIONS);
    assert_load_says(&desk,
                     "statement.de.md: limits, subtasks and the tie rule are added in English");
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

TEST(pictures_are_sound_and_their_names_distinct) {
    g_auto(Desk) desk = desk_open("", "");
    desk_put_picture(&desk, "en/a.png", 2);
    desk_put_picture(&desk, "zh/a.png", 3);
    assert_int_equal(desk_write(&desk, "![](en/a.png) ![](./en/a.png)" SECTIONS)->pictures->len, 1);
    desk_put(&desk, "statement.zh.md", "![](zh/a.png)" SECTIONS);
    assert_load_says(&desk, "error: statement.zh.md:1:8: statement.md shows another picture named");
    desk_put(&desk, "statement.md", "![](en/a.png) ![](zh/a.png)" SECTIONS);
    assert_load_says(&desk, "another picture is also named a.png");
    desk_put(&desk, "statement.md", "![](en/a.png){width=101%}" SECTIONS);
    assert_load_says(&desk, "statement.md:1:14: cannot show this picture: its width must be from");
    desk_put(&desk, "statement.md", "![](en/a.png){scale=2}" SECTIONS);
    assert_load_says(&desk, "statement.md:1:14: cannot show this picture: give one size");
    desk_put_picture(&desk, "en/a.png", 4097);
    assert_load_says(&desk, "scale it down");
    desk_put(&desk, "en/a.png", "GIF89a, and long enough for a header");
    assert_load_says(&desk, "it is not a PNG file");
}

TEST(sizes_are_limited) {
    g_auto(Desk) desk = desk_open("", "");
    g_autofree char *text = g_strnfill((256 << 10) + 1, 'x');
    desk_put(&desk, "statement.md", text);
    assert_load_says(&desk, "error: statement.md: a statement may hold at most 256");
    desk_put(&desk, "sample/one.ans", text);
    assert_load_says(&desk, "error: sample/one.ans: a sample, which the statement shows, may hold");
}

TEST(a_fault_in_a_description_is_placed_in_problem_yaml) {
    g_auto(Desk) desk = desk_open("", "- name: a\n  points: 1\n  description: 'At $\\lee$'\n"
                                      "  tests: [{name: a, grid: S.BT}]");
    desk_put(&desk, "statement.md", SECTIONS);
    assert_load_says(&desk,
                     "error: problem.yaml:9:16: the description of 'a':1:5: in this formula");
}

TEST(latex_names_the_first_character_that_it_cannot_set) {
    g_auto(Desk) desk = desk_open("", "");
    const Statement *statement = desk_write(&desk, "é ≤ α <!-- ש -->\n箱" SECTIONS);
    g_autoptr(GError) error = NULL;
    assert_true(statement_fits_latex(statement, desk.problem, ENGINE_LUALATEX, NULL));
    assert_false(statement_fits_latex(statement, desk.problem, ENGINE_PDFLATEX, &error));
    assert_contains(error->message, "statement.md:2:1: pdfLaTeX cannot set U+7BB1");
    g_clear_error(&error);
    statement = desk_write(&desk, "a ש" SECTIONS);
    assert_false(statement_fits_latex(statement, desk.problem, ENGINE_LUALATEX, &error));
    assert_contains(error->message, ":1:3: the judges' LaTeX cannot set U+05E9, nor any right-to");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_place_and_cause),
        cmocka_unit_test(a_tex_line_break_in_text_is_warned_of),
        cmocka_unit_test(a_percent_sign_and_what_messages_advise_pass_without_a_word),
        cmocka_unit_test(a_file_as_windows_saves_it_is_the_clean_file),
        cmocka_unit_test(languages_come_english_first),
        cmocka_unit_test(a_problem_may_bring_its_own_pdf),
        cmocka_unit_test(pictures_are_sound_and_their_names_distinct),
        cmocka_unit_test(a_fault_in_a_description_is_placed_in_problem_yaml),
        cmocka_unit_test(latex_names_the_first_character_that_it_cannot_set),
        cmocka_unit_test(sizes_are_limited)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
