/* What the problem gives to a statement. filters_test.lua has the cases of the text itself. */
#include "tests/support/statements.h"
#include "tests/support/unit.h"

#define SCORED_GROUPS                                                                              \
    "- {name: small_1, points: 40, limits: {rows: 5}, tests: [{name: a, grid: S.BT}]}\n"           \
    "- {name: large, points: 60, needs: [small_1], tests: [{name: a, grid: SB.T}]}\n"

static char *rendered(Desk *desk, const char *source, StatementStyle style) {
    return statement_render(desk_write(desk, source), desk->problem, style, NULL, NULL);
}

static void assert_shows(Desk *desk, const char *source, Markup markup, const char *part) {
    g_autofree char *text = rendered(desk, source, STYLE_WHOLE(markup));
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
                 STYLE_WHOLE(MARKUP_MARKDOWN));
    assert_string_equal(
        text,
        "# Box\n\nTime limit: 1.5 seconds. Memory limit: 64 MiB.\n\n"
        "Box: 9 8 7 1.5 seconds 64 MiB 1 MiB\n\n## Input\n\nIn.\n\n## Output\n\nOut.\n\n"
        "If several routes are equally good, print any one of them.\n\n## Subtasks\n\n"
        "| Subtask | Points | Constraints |\n|---|---:|---|\n"
        "| small_1 | 40 | Each maze has at most 5 rows and at most 8 columns. Each test has at "
        "most 7 mazes. |\n"
        "| large | 60 | Each maze has at most 9 rows and at most 8 columns. Each test has at most "
        "7 mazes.<br>This subtask counts only if you also pass `small_1`. |\n\n"
        "## Sample input 1\n\n```text\n" SAMPLE_INPUT "```\n\n"
        "## Sample output 1\n\n```text\n" SAMPLE_ANSWER "```\n\n## Notes\n\nNote.\n");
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
        g_autofree char *text = rendered(&desk, sources[i], STYLE_WHOLE(MARKUP_MARKDOWN));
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
        statement_render(chinese, desk.problem, STYLE_WHOLE(MARKUP_HTML_PAGE), NULL, NULL);
    assert_contains(page, "<html lang=\"zh\">\n<head>\n<meta charset=\"utf-8\">\n<title>箱子<");
    assert_contains(page, "时间限制：2 秒。");
    assert_contains(page, "推箱子，<strong>很难</strong>吗 <math ");
    assert_contains(page, "字典序最小");
    assert_contains(page, "<h2>样例输入 1</h2>");
    g_autofree char *latex =
        statement_render(chinese, desk.problem, STYLE_WHOLE(MARKUP_LATEX), NULL, NULL);
    assert_contains(latex, "luaotfload.add_fallback");
    assert_contains(latex, "\\problemname{箱子}");
    assert_null(strstr(latex, "plainproblemname"));
}

TEST(subtasks_state_their_limits_and_requirements) {
    g_auto(Desk) desk = desk_open(
        "", "- {name: a, points: 1, limits: {rows: 1, mazes: 1}, tests: [{name: a, grid: SBT}],\n"
            "   require: {inner-walls: 0, walls: 1.., pushes: ..1, walks: 2..5}}\n"
            "- {name: b, points: 1, require: {solvable: false}, tests: [{name: a, grid: BST}]}\n"
            "- {name: c, points: 1, description: {en: 'Only $r \\le {{rows}}$.'},\n"
            "   tests: [{name: a, grid: SBT}]}\n");
    desk_put(&desk, "statement.zh.md", "## 输入\n## 输出\n");
    g_autofree char *text = rendered(&desk, SECTIONS, STYLE_WHOLE(MARKUP_MARKDOWN));
    assert_contains(text,
                    "| a | 1 | Each maze has exactly 1 row and at most 20 columns. Each test has "
                    "exactly 1 maze. Each maze has at least 1 wall. Apart from its outermost "
                    "rows and columns, each maze has no walls. The box can always be brought "
                    "to the target. An optimal route has at most 1 push. A route with the "
                    "fewest pushes, and then the fewest walks, has 2 to 5 walks. |");
    assert_contains(text,
                    "The box can never be brought to the target. |\n| c | 1 | Only $r \\le 20$. |");
    g_autofree char *chinese = statement_render(statement_at(desk.statements, 1), desk.problem,
                                                STYLE_WHOLE(MARKUP_MARKDOWN), NULL, NULL);
    assert_contains(chinese, "每个迷宫恰有 1 行，至多有 20 列。每个测试点恰有 1 个迷宫。");
    assert_contains(chinese,
                    "每个迷宫中没有墙。保证箱子能被送到目标格。最优路线中至多有 1 次推动。");
}

TEST(a_setter_may_replace_or_place_the_subtasks) {
    g_auto(Desk) desk = desk_open("", SCORED_GROUPS);
    g_autofree char *own =
        rendered(&desk, SECTIONS "## Subtasks\nMine.\n## Note\nB.", STYLE_WHOLE(MARKUP_MARKDOWN));
    assert_contains(own, "one of them.\n\n## Subtasks\n\nMine.\n\n## Sample input 1");
    g_autofree char *placed =
        rendered(&desk, "A.\n\n{{subtasks}}" SECTIONS, STYLE_WHOLE(MARKUP_MARKDOWN));
    assert_contains(placed, "A.\n\n| Subtask |");
    assert_int_equal(count_of(placed, "Subtask"), 1);
}

TEST(the_tie_rule_uses_the_problems_letters) {
    g_auto(Desk) desk =
        desk_open("ties: canonical\nnotation: {moves: {walk: udlr, push: UDLR}}", "");
    assert_shows(&desk, SECTIONS, MARKUP_MARKDOWN, "in the order `U`, `D`, `L`, `R`");
}

static char *fault_of(const Desk *desk, const Statement *statement, StatementStyle style) {
    g_autoptr(GError) error = NULL;
    assert_null(statement_render(statement, desk->problem, style, NULL, &error));
    assert_int_equal(error->code, STATUS_UNABLE);
    return g_strdup(error->message);
}

TEST(a_fault_in_a_description_is_placed_in_problem_yaml) {
    g_auto(Desk) desk = desk_open("", "- name: a\n  points: 1\n  description: 'At $x}$'\n"
                                      "  tests: [{name: a, grid: S.BT}]");
    g_autofree char *said = fault_of(&desk, desk_write(&desk, SECTIONS), STYLE_WHOLE(MARKUP_HTML));
    assert_contains(said, "problem.yaml:9:16: the description of 'a':1:5: in this formula");
}

TEST(a_huge_sample_is_refused_only_where_it_is_shown) {
    g_auto(Desk) desk = desk_open("", "");
    g_autofree char *huge = g_strnfill((64 << 10) + 1, 'x');
    desk_put(&desk, "sample/one.ans", huge);
    g_autofree char *text = rendered(&desk, SECTIONS, (StatementStyle){.markup = MARKUP_MARKDOWN});
    assert_contains(text, "## Input");
    g_autofree char *said =
        fault_of(&desk, statement_at(desk.statements, 0), STYLE_WHOLE(MARKUP_HTML));
    assert_contains(said, "sample/one.ans: a sample, which the statement shows, may hold at most");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_problem_fills_in_the_statement),
        cmocka_unit_test(parts_come_without_their_headings),
        cmocka_unit_test(the_tie_rule_stands_exactly_once),
        cmocka_unit_test(chinese_gets_chinese_phrases_and_no_spaces_at_line_ends),
        cmocka_unit_test(subtasks_state_their_limits_and_requirements),
        cmocka_unit_test(a_setter_may_replace_or_place_the_subtasks),
        cmocka_unit_test(the_tie_rule_uses_the_problems_letters),
        cmocka_unit_test(a_fault_in_a_description_is_placed_in_problem_yaml),
        cmocka_unit_test(a_huge_sample_is_refused_only_where_it_is_shown)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
