/* One source in each markup. */
#include "tests/support/statements.h"
#include "tests/support/unit.h"

#define SCORED_GROUPS                                                                              \
    "- {name: small_1, points: 40, limits: {rows: 5}, tests: [{name: a, grid: S.BT}]}\n"           \
    "- {name: large, points: 60, needs: [small_1], tests: [{name: a, grid: SB.T}]}\n"

static StatementStyle whole(Markup markup) {
    return (StatementStyle){markup, PART_WHOLE, true, true, true, true};
}

static char *rendered(Desk *desk, const char *source, StatementStyle style) {
    return statement_render(desk_write(desk, source), desk->problem, style, NULL, NULL);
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
                 "# box\n\n{{name}}: {{rows}} {{ columns }} {{mazes}} "
                 "{{time}} {{memory}} {{output}}" SECTIONS "\n## Notes\n\nNote.",
                 whole(MARKUP_HTML));
    assert_string_equal(
        text,
        "<h1>Box</h1>\n<p>Time limit: 1.5 seconds. Memory limit: 64 MiB.</p>\n"
        "<p>Box: 9 8 7 1.5 seconds 64 MiB 1 MiB</p>\n"
        "<h2>Input</h2>\n<p>In.</p>\n<h2>Output</h2>\n<p>Out.</p>\n"
        "<p>If several routes are equally good, print any one of them.</p>\n"
        "<h2>Subtasks</h2>\n<table border=\"1\">\n"
        "<tr>\n<th>Subtask</th>\n<th align=\"right\">Points</th>\n<th>Constraints</th>\n</tr>\n"
        "<tr>\n<td>small_1</td>\n<td align=\"right\">40</td>\n<td>Each maze has at most 5 rows and "
        "at most 8 columns. Each test has at most 7 mazes.</td>\n</tr>\n"
        "<tr>\n<td>large</td>\n<td align=\"right\">60</td>\n<td>Each maze has at most 9 rows and "
        "at most 8 columns. Each test has at most 7 mazes.<br />This subtask counts only if you "
        "also pass <code>small_1</code>.</td>\n</tr>\n</table>\n"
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
    g_autofree char *page =
        statement_render(chinese, desk.problem, whole(MARKUP_HTML_PAGE), NULL, NULL);
    assert_contains(page, "<html lang=\"zh\">\n<head>\n<meta charset=\"utf-8\">\n<title>箱子<");
    assert_contains(page, "时间限制：2 秒。");
    assert_contains(page, "推箱子，<strong>很难</strong>吗\n<i>n</i>");
    assert_contains(page, "字典序最小");
    assert_contains(page, "<h2>样例输入 1</h2>");
    g_autofree char *latex =
        statement_render(chinese, desk.problem, whole(MARKUP_LATEX), NULL, NULL);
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
        {"``YES'' or ``NO'', `S' or `T', `a'b`", MARKUP_HTML,
         "“YES” or “NO”, ‘S’ or ‘T’, <code>a'b</code>"},
        {"$ dp $, \\(n\\), \\(abc\\), \\[ a + b \\]", MARKUP_MARKDOWN, "$dp$, $n$, $abc$, $a + b$"},
        {"$\\text{if $x$}$", MARKUP_MARKDOWN, "$\\text{if \\(x\\)}$"},
        {"$\\orange a$", MARKUP_LATEX, "\\definecolor{orange}{rgb}{1,0.65,0}\n"},
        {"##\u3000A\n\n-\u00A0b\n-\u00A0c", MARKUP_MARKDOWN, "## A\n\n- b\n- c\n"},
        {"או -1, ב-2, or -3", MARKUP_MARKDOWN, "$-1$"},
        {"\"a\" < b[1] ≤ `c>d`\n\n- [e]", MARKUP_POLYGON_TEX,
         "\"a\" < b[1] ≤ \\texttt{c>d}\n\n\\begin{itemize}\n\\item {[}e]"},
        {"$a<b>c$", MARKUP_MARKDOWN, "$a< b>c$"},
        {"\\(a\\) $$$b$$$ ~c~ $`d`$ $ e $ \\[f_1\\] $g +\nh$", MARKUP_MARKDOWN,
         "$a$ $b$ $c$ $d$ $e$ $f_1$ $g + h$"},
        {"a\n$$\nb\n- c\n$$\nd", MARKUP_MARKDOWN, "a\n\n$$b - c$$\n\nd\n"},
        {"> \\[\n> a\n> > b\n> \\]", MARKUP_MARKDOWN, "> $$a   > b$$\n"},
        {"```math\na\n```", MARKUP_LATEX, "\\[a\\]\n"},
        {"```\n$$\n```\n$a$\n```\n$$\n```", MARKUP_HTML, "$$\n</code></pre>\n<p><i>a</i></p>"},
        {"$r \\le {{rows}}$ $$a~b$$ ~ \\[1\\]", MARKUP_DMOJ_MARKDOWN,
         "~r \\le 20~ ~a\\ b~ \\~ &#91;1&#93;"},
        {"“a” −1", MARKUP_DMOJ_MARKDOWN, "\"a\" -1"},
        {"", MARKUP_HYDRO_MARKDOWN, "``` input1\n" SAMPLE_INPUT "```\n\n``` output1\n"},
        {"![a](art/a.png)", MARKUP_MARKDOWN, "![a](a.png)"},
        {"![a](art/a.png)", MARKUP_HYDRO_MARKDOWN, "![a](file://a.png)"},
        {"![a](art/a.png)", MARKUP_HTML, "<img src=\"data:image/png;base64,iVBORw0KGgo"},
        {"![a](art/a.png)", MARKUP_LATEX, "\\includegraphics[width=0.46\\textwidth]{a.png}"},
        {"![a](art/a.png){width=10%} b", MARKUP_MARKDOWN,
         "<img src=\"a.png\" alt=\"a\" width=\"62\" height=\"62\" /> b"},
        {"![](big one.png) ![](big%20one.png)", MARKUP_MARKDOWN,
         "\"620\" /> <img src=\"big-one.png\" alt=\"\" width=\"620\""},
        {"[a][b]\n\n[b]: https://example.org/c_d", MARKUP_LATEX,
         "a (https://\\allowbreak{}example.org/\\allowbreak{}c\\_d)"},
        {"a<!-- b -->c 10<sup>9</sup><br>~~d~~ &le;", MARKUP_HTML,
         "ac 10<sup>9</sup><br /><del>d</del> ≤"},
        {"a[^x]\n\n[^x]: B.", MARKUP_HTML, "<p>a<sup>[1]</sup></p>\n<p><sup>[1]</sup> B.</p>"},
        {"- [x] a\n- [ ] b", MARKUP_MARKDOWN, "- $\\boxtimes$ a\n- $\\square$ b"},
        {"是**最少（推动）**的", MARKUP_MARKDOWN, "是<strong>最少（推动）</strong>的"},
        {"a|b\n:-:|-:\n$|x|$|`\\|`", MARKUP_MARKDOWN,
         "| a | b |\n|:---:|---:|\n| $\\vert{}x\\vert{}$ | `\\|` |\n"},
        {"a|b\n:-:|-:\n1|2", MARKUP_LATEX,
         "{|c|r|}\n\\hline\n\\textbf{a} & \\textbf{b} \\\\ \\hline\n1 & 2 \\\\"},
        {"`#` 5% $a_i$", MARKUP_LATEX, "\\texttt{\\#} 5\\% $a_i$\n\n\\section*{Input}"},
        {"1 ≤ r, $c ≥ 1$", MARKUP_LATEX, "1 \\(\\le\\) r, $c \\ge 1$"},
        {"a\n\n---", MARKUP_LATEX, "\\begin{center}* * *\\end{center}"},
        {"3. a\n4. b", MARKUP_LATEX, "\\begin{enumerate}\n\\item[3.] a"},
        {"    \\end{verbatim}", MARKUP_LATEX, "\\mbox{\\textbackslash{}end\\{verbatim\\}}"},
        {"שלום $a$ `-1`", MARKUP_HTML,
         "<p dir=\"rtl\">שלום <bdi dir=\"ltr\"><i>a</i></bdi> <code dir=\"ltr\">-1"},
    };
    g_auto(Desk) desk = desk_open("", "");
    desk_put_picture(&desk, "art/a.png", 310);
    desk_put_picture(&desk, "big one.png", 700);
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
                 "%% plainproblemname: Bob’s [Boxes]\n\\problemname{\\relax Bob’s {[}Boxes{]}}\n");
}

TEST(text_that_only_looks_like_markup_stays_text) {
    static const char *const cases[][2] = {
        {"$5 or $6, $5-$6, 5 $ and 6 $", NULL},
        {"1~5 and 6~9, ~5 or ~6", NULL},
        {"a[i][j], [1, 2], [^a-z], 2**10, a * b, x_1 and y_2, C:\\data, \\n, R&D; ok",
         "a[i][j], [1, 2], [^a-z], 2**10, a * b, x_1 and y_2, C:\\data, \\n, R&amp;D; ok"},
        {"\\(see above\\) a\\[i\\] \\[1\\] \\$n\\$ \\*\\*a !\\[",
         "(see above) a[i] [1] $n$ **a !["},
    };
    g_auto(Desk) desk = desk_open("", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *source = g_strconcat(cases[i][0], SECTIONS, NULL);
        assert_shows(&desk, source, MARKUP_HTML, cases[i][1] ? cases[i][1] : cases[i][0]);
    }
}

TEST(markdown_that_was_written_reads_back_the_same) {
    static const char source[] = "1\\. \\*a\\* \\<b> \\$5 \\~ &amp;lt; `` ` `` *b*, **$c$** "
                                 "***d*** [e](https://a.b/c_d 't')\n\n"
                                 "\\# f\n\n- a\n  1. b\n  2. c\n\n* d\n\n  > e\n  >\n  >     f\n\n"
                                 "a | b\n--|--\n`x` | y<br>z\n\n$$x$$\n\n***" SECTIONS;
    g_auto(Desk) desk = desk_open("", "");
    const StatementStyle html = {.markup = MARKUP_HTML}, markdown = {.markup = MARKUP_MARKDOWN};
    g_autofree char *expected = rendered(&desk, source, html);
    g_autofree char *written = rendered(&desk, source, markdown);
    g_autofree char *found = rendered(&desk, written, html);
    assert_string_equal(found, expected);
}

TEST(subtasks_state_their_limits_and_requirements) {
    g_auto(Desk) desk = desk_open(
        "", "- {name: a, points: 1, limits: {rows: 1, mazes: 1}, tests: [{name: a, grid: SBT}],\n"
            "   require: {inner-walls: 0, walls: 1.., pushes: ..1, walks: 2..5}}\n"
            "- {name: b, points: 1, require: {solvable: false}, tests: [{name: a, grid: BST}]}\n"
            "- {name: c, points: 1, description: {en: 'Only $r \\le {{rows}}$.'},\n"
            "   tests: [{name: a, grid: SBT}]}\n");
    desk_put(&desk, "statement.zh.md", "## 输入\n## 输出\n");
    g_autofree char *text = rendered(&desk, SECTIONS, whole(MARKUP_MARKDOWN));
    assert_contains(text,
                    "| a | 1 | Each maze has exactly 1 row and at most 20 columns. Each test has "
                    "exactly 1 maze. Each maze has at least 1 wall. Apart from its outermost "
                    "rows and columns, each maze has no walls. The box can always be brought "
                    "to the target. An optimal route has at most 1 push. A route with the "
                    "fewest pushes, and then the fewest walks, has 2 to 5 walks. |");
    assert_contains(text,
                    "The box can never be brought to the target. |\n| c | 1 | Only $r \\le 20$. |");
    g_autofree char *chinese = statement_render(statement_at(desk.statements, 1), desk.problem,
                                                whole(MARKUP_MARKDOWN), NULL, NULL);
    assert_contains(chinese, "每个迷宫恰有 1 行，至多有 20 列。每个测试点恰有 1 个迷宫。");
    assert_contains(chinese,
                    "每个迷宫中没有墙。保证箱子能被送到目标格。最优路线中至多有 1 次推动。");
}

TEST(a_setter_may_replace_or_place_the_subtasks) {
    g_auto(Desk) desk = desk_open("", SCORED_GROUPS);
    g_autofree char *own =
        rendered(&desk, SECTIONS "## Subtasks\nMine.\n## Note\nB.", whole(MARKUP_MARKDOWN));
    assert_contains(own, "one of them.\n\n## Subtasks\n\nMine.\n\n## Sample input 1");
    g_autofree char *placed =
        rendered(&desk, "A.\n\n{{subtasks}}" SECTIONS, whole(MARKUP_MARKDOWN));
    assert_contains(placed, "A.\n\n| Subtask |");
    assert_int_equal(count_of(placed, "Subtask"), 1);
}

TEST(latex_places_the_judges_samples_before_the_notes) {
    g_auto(Desk) desk = desk_open("", "");
    g_autofree char *body =
        rendered(&desk, SECTIONS "## Note\n箱", (StatementStyle){.markup = MARKUP_LATEX});
    assert_contains(body, "\\remainingsamples\\fi\n\n\\section*{Note}");
    g_autofree char *notes = statement_render(
        statement_at(desk.statements, 0), desk.problem,
        (StatementStyle){.markup = MARKUP_POLYGON_TEX, .part = PART_NOTES}, NULL, NULL);
    assert_string_equal(notes, "箱\n");
}

TEST(the_tie_rule_uses_the_problems_letters) {
    g_auto(Desk) desk =
        desk_open("ties: canonical\nnotation: {moves: {walk: udlr, push: UDLR}}", "");
    assert_shows(&desk, SECTIONS, MARKUP_MARKDOWN, "in the order `U`, `D`, `L`, `R`");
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
        cmocka_unit_test(text_that_only_looks_like_markup_stays_text),
        cmocka_unit_test(markdown_that_was_written_reads_back_the_same),
        cmocka_unit_test(subtasks_state_their_limits_and_requirements),
        cmocka_unit_test(a_setter_may_replace_or_place_the_subtasks),
        cmocka_unit_test(latex_places_the_judges_samples_before_the_notes),
        cmocka_unit_test(the_tie_rule_uses_the_problems_letters)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
