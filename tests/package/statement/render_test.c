/* One source in each markup. */
#include "package/statement/formula.h"
#include "tests/support/statements.h"
#include "tests/support/unit.h"

#define SCORED_GROUPS                                                                              \
    "- {name: small_1, points: 40, limits: {rows: 5}, tests: [{name: a, grid: S.BT}]}\n"           \
    "- {name: large, points: 60, needs: [small_1], tests: [{name: a, grid: SB.T}]}\n"

static StatementStyle whole(Markup markup) {
    return (StatementStyle){markup, PART_WHOLE, true, true, true, true};
}

static char *rendered(Desk *desk, const char *source, StatementStyle style) {
    return statement_render(desk_write(desk, source), desk->spec, style);
}

static void assert_shows(Desk *desk, const char *source, Markup markup, const char *part) {
    g_autofree char *text = rendered(desk, source, whole(markup));
    assert_contains(text, part);
}

static guint count_of(const char *text, const char *part) {
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return g_strv_length(pieces) - 1;
}

TEST(the_problem_fills_in_the_statement) {
    g_auto(Desk) desk = desk_open("name: Box\nlimits: {time: 1500ms, memory: 64MiB, output: 1MiB, "
                                  "rows: 9, columns: 8, mazes: 7}",
                                  SCORED_GROUPS);
    g_autofree char *text =
        rendered(&desk,
                 "# Old title\n\n{{name}}: {{rows}} {{ columns }} {{mazes}} "
                 "{{time}} {{memory}} {{output}}" SECTIONS "\n## Notes\n\nNote.",
                 whole(MARKUP_HTML));
    assert_string_equal(
        text,
        "<h1>Box</h1>\n<p>Time limit: 1.5 seconds. Memory limit: 64 MiB.</p>\n"
        "<p>Box: 9 8 7 1.5 seconds 64 MiB 1 MiB</p>\n"
        "<h2>Input</h2>\n<p>In.</p>\n<h2>Output</h2>\n<p>Out.</p>\n"
        "<p>If several routes are equally good, print any one of them.</p>\n"
        "<h2>Subtasks</h2>\n<ol>\n"
        "<li><strong>small_1</strong> (40 points): at most 5 rows and 8 columns, and at most 7 "
        "mazes in a test.</li>\n"
        "<li><strong>large</strong> (60 points): at most 9 rows and 8 columns, and at most 7 "
        "mazes in a test. Counts only if you also pass <strong>small_1</strong>.</li>\n</ol>\n"
        "<h2>Sample input 1</h2>\n<pre><code>" SAMPLE_INPUT "</code></pre>\n"
        "<h2>Sample output 1</h2>\n<pre><code>" SAMPLE_ANSWER "</code></pre>\n"
        "<h2>Notes</h2>\n<p>Note.</p>\n");
}

TEST(parts_come_without_their_headings) {
    static const char *const expected[] = {[PART_DESCRIPTION] = "Story.\n",
                                           [PART_INPUT] = "In.\n\n### More\n",
                                           [PART_OUTPUT] = "Out.\n",
                                           [PART_NOTES] = ""};
    g_auto(Desk) desk = desk_open("name: Box", "");
    desk.spec->variant = variant_named("push");
    for (StatementPart part = PART_DESCRIPTION; part <= PART_NOTES; part++) {
        g_autofree char *text =
            rendered(&desk, "# Box\nStory.\n# Input Format\nIn.\n## More\n# OUTPUT:\nOut.",
                     (StatementStyle){.markup = MARKUP_MARKDOWN, .part = part});
        assert_string_equal(text, expected[part]);
    }
}

TEST(the_tie_rule_stands_exactly_once) {
    static const char *const sources[] = {SECTIONS, "{{ties}}" SECTIONS,
                                          "<!-- {{ties}} -->" SECTIONS};
    g_auto(Desk) desk = desk_open("ties: canonical", "");
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autofree char *text = rendered(&desk, sources[i], whole(MARKUP_MARKDOWN));
        assert_int_equal(count_of(text, "in the order `N`, `S`, `W`, `E`"), 1);
        assert_int_equal(count_of(text, "any one"), 0);
        assert_int_equal(strstr(text, "If several") < strstr(text, "## Input"), i == 1);
    }
}

TEST(chinese_gets_chinese_phrases_and_no_spaces_at_line_ends) {
    g_auto(Desk) desk = desk_open("name: {en: Box, zh: 箱子}\nties: canonical", "");
    desk_put(&desk, "statement.zh.md", "推\n箱子，\n**很难**\n吗\n$n$\n## 输入格式\n## 输出格式\n");
    desk_write(&desk, SECTIONS);
    const Statement *const chinese = statement_at(desk.statements, 1);
    g_autofree char *page = statement_render(chinese, desk.spec, whole(MARKUP_HTML_PAGE));
    assert_contains(page, "<html lang=\"zh\">\n<head>\n<meta charset=\"utf-8\">\n<title>箱子<");
    assert_contains(page, "时间限制：2 秒。");
    assert_contains(page, "推箱子，<strong>很难</strong>吗\n<i>n</i>");
    assert_contains(page, "字典序最小");
    assert_contains(page, "<h2>样例输入 1</h2>");
    g_autofree char *latex = statement_render(chinese, desk.spec, whole(MARKUP_LATEX));
    assert_contains(latex, "luaotfload.add_fallback");
    assert_contains(latex, "\\problemname{箱子}");
    assert_null(strstr(latex, "plainproblemname"));
}

TEST(each_markup_has_its_own_spelling) {
    static const struct {
        const char *source;
        Markup markup;
        const char *part;
    } cases[] = {
        {"$a_1 * b_2 * c$ `$x$`", MARKUP_MARKDOWN, "$a_1 * b_2 * c$ `$x$`"},
        {"$5 or $6", MARKUP_MARKDOWN, "\\$5 or \\$6"},
        {"$a<b>c$", MARKUP_MARKDOWN, "$a< b>c$"},
        {"$r \\le {{rows}}$ $$a~b$$ ~", MARKUP_DMOJ_MARKDOWN, "~r \\le 20~ ~a\\ b~ \\~"},
        {"“a” −1", MARKUP_DMOJ_MARKDOWN, "\"a\" -1"},
        {"", MARKUP_HYDRO_MARKDOWN, "``` input1\n" SAMPLE_INPUT "```\n\n``` output1\n"},
        {"![a](art/a.png)", MARKUP_MARKDOWN, "![a](a.png)"},
        {"![a](art/a.png)", MARKUP_HYDRO_MARKDOWN, "![a](file://a.png)"},
        {"![a](art/a.png)", MARKUP_HTML, "<img src=\"data:image/png;base64,iVBORw0KGgo"},
        {"![a](art/a.png)", MARKUP_LATEX, "\\includegraphics[width=0.46\\textwidth]{a.png}"},
        {"[a](javascript:x) a<!-- b -->c", MARKUP_HTML, "<a href=\"\">a</a> ac"},
        {"`#` 5% $a_i$", MARKUP_LATEX, "\\texttt{\\#} 5\\% $a_i$\n\n\\section*{Input}"},
        {"1 ≤ r, $c ≥ 1$", MARKUP_LATEX, "1 \\(\\le\\) r, $c \\ge  1$"},
        {"a\n\n---", MARKUP_LATEX, "\\begin{center}* * *\\end{center}"},
        {"3. a\n4. b", MARKUP_LATEX, "\\begin{enumerate}\n\\item [3.]"},
        {"    \\end{verbatim}\\x", MARKUP_LATEX, "\\end {verbatim}\\x\n\\end{verbatim}"},
    };
    g_auto(Desk) desk = desk_open("", "");
    desk_put_picture(&desk, "art/a.png", 310);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *source = g_strconcat(cases[i].source, SECTIONS, NULL);
        assert_shows(&desk, source, cases[i].markup, cases[i].part);
    }
}

TEST(a_name_stays_text) {
    static const char source[] = "In {{name}}." SECTIONS;
    g_auto(Desk) desk = desk_open("name: '<b>*$x$* \\y & 5%'", "");
    assert_shows(&desk, source, MARKUP_HTML_PAGE, "<title>&lt;b&gt;*$x$* \\y &amp; 5%</title>");
    assert_shows(&desk, source, MARKUP_HTML, "<p>In &lt;b&gt;*$x$* \\y &amp; 5%.</p>");
    assert_shows(&desk, source, MARKUP_MARKDOWN, "In \\<b\\>\\*\\$x\\$\\* \\\\y & 5%.");
    assert_shows(
        &desk, source, MARKUP_LATEX,
        "\\problemname{\\relax \\textless{}b\\textgreater{}*\\$x\\$* \\textbackslash{}y \\& 5\\%}");
}

TEST(a_title_that_latex_respells_comes_with_the_plain_name) {
    g_auto(Desk) desk = desk_open("name: Bob’s [Boxes]", "");
    assert_shows(&desk, "Push.\n## Input\n## Output\n", MARKUP_LATEX,
                 "%% plainproblemname: Bob’s [Boxes]\n\\problemname{\\relax Bob's {[}Boxes{]}}\n");
}

TEST(simple_formulas_become_html) {
    static const char *const cases[][2] = {
        {"a_i^{10}", "<i>a</i><sub><i>i</i></sub><sup>10</sup>"},
        {"-1<x", "−1\u202F&lt;\u202F<i>x</i>"},
        {"\\texttt{a-b c}\\mathrm{d}", "<tt>a-b c</tt>d"},
        {"\\sqrt n", "√(<i>n</i>)"},
        {"\\frac12", NULL},
        {"a^", NULL},
        {"a}", NULL},
        {"{{{{{{{{{{{{{{{{a}}}}}}}}}}}}}}}}", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *html = formula_to_html(cases[i][0]);
        assert_string_equal(html ? html : "none", cases[i][1] ? cases[i][1] : "none");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_problem_fills_in_the_statement),
        cmocka_unit_test(parts_come_without_their_headings),
        cmocka_unit_test(the_tie_rule_stands_exactly_once),
        cmocka_unit_test(chinese_gets_chinese_phrases_and_no_spaces_at_line_ends),
        cmocka_unit_test(each_markup_has_its_own_spelling),
        cmocka_unit_test(a_name_stays_text),
        cmocka_unit_test(a_title_that_latex_respells_comes_with_the_plain_name),
        cmocka_unit_test(simple_formulas_become_html)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
