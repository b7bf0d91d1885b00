/* What a formula shows, how judges get it spelled, and where it is refused. */
#include "tests/support/unit.h"
#include "toolkit/statement/write/formula_html.h"

static Formula *parsed(const char *tex, bool is_displayed) {
    g_autoptr(GError) error = NULL;
    size_t fault;
    Formula *const formula = formula_parse(tex, is_displayed, &fault, &error);
    if (!formula) fail_msg("%s: %s", tex, error->message);
    return formula;
}

/* With a plain space for each narrow one, and with no attribute. */
static char *html_of(const char *tex, bool is_displayed) {
    g_autoptr(Formula) formula = parsed(tex, is_displayed);
    g_autoptr(GString) html = g_string_new(NULL);
    formula_append_html(html, formula, is_displayed);
    g_string_replace(html, "\u202F", " ", 0);
    g_autoptr(GRegex) noise =
        g_regex_new(" \\w+=\"[^\"]*\"|</?(mtext|mrow|mspace|mo|mstyle)\\b[^>]*>", 0, 0, NULL);
    return g_regex_replace_literal(noise, html->str, -1, 0, "", 0, NULL);
}

TEST(flat_formulas_are_spelled_and_spaced_as_tex_does) {
    static const char *const cases[][2] = {
        {"-1<x", "−1 &lt; <i>x</i>"},
        {"1 - (-2), +3", "1 − (−2), +3"},
        {"10^{9-1}", "10<sup>9−1</sup>"},
        {"2^10", "2<sup>1</sup>0"},
        {"1{,}000", "1,000"},
        {"\\min 2 + \\log_2 8", "min 2 + log<sub>2</sub> 8"},
        {"\\max(1, 2)", "max(1, 2)"},
        {"\\left. 1 \\right|", "1|"},
        {"\\left< 1 \\right>", "⟨1⟩"},
        {"1 \\not\\in \\mathbb{N}", "1 ∉ ℕ"},
        {"1 + \\dots + 9", "1 + ⋯ + 9"},
        {"\\mathbf{a_b}", "<b>a</b><sub><b>b</b></sub>"},
        {"\\texttt{a--b\\_}{\\rm d}", "<tt>a--b_</tt>d"},
        {"\\text{1--2}", "1–2"},
        {"\\alpha'", "<i>α</i>′"},
        {"1^{\\prime\\prime}", "1′′"},
        {"\\text{if $x$ {\\bf is} odd}", "if\u00A0<i>x</i>\u00A0<b>is</b>\u00A0odd"},
        {"\\texttt{\\textbf{\\^{}}G\\\"o}", "<b><tt>^</tt></b><tt>Gö</tt>"},
        {"\\verb|#--|", "<tt>#--</tt>"},
        {"1\\tag{2}", "1\u2003\u2003(2)"},
        {"\\mathfrak{Rg} \\subsetneqq 1", "ℜ𝔤 ⊊ 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *html = html_of(cases[i][0], false);
        assert_string_equal(html, cases[i][1]);
    }
}

TEST(other_formulas_are_mathml) {
    static const char *const cases[][2] = {
        {"\\begin{aligned}[t]1\\end{aligned}", "<mtable><mtr><mtd>1</mtd></mtr></mtable>"},
        {"\\frac12", "<mfrac>12</mfrac>"},
        {"{1 \\choose 2}", "(<mfrac>12</mfrac>)"},
        {"\\sqrt[3]{2}", "<mroot>23</mroot>"},
        {"a^2_1", "<msubsup>a12</msubsup>"},
        {"{2^3}^4", "<msup><msup>23</msup>4</msup>"},
        {"\\sum_1^2", "<munderover>∑12</munderover>"},
        {"\\sum\\nolimits_1^2", "<msubsup>∑12</msubsup>"},
        {"\\begin{cases}1&2\\\\3\\\\\\end{cases}",
         "{<mtable><mtr><mtd>1</mtd><mtd>2</mtd></mtr><mtr><mtd>3</mtd></mtr></mtable>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *html = html_of(cases[i][0], true);
        g_autofree char *expected = g_strconcat("<math>", cases[i][1], "</math>", NULL);
        assert_string_equal(html, expected);
    }
}

TEST(an_array_keeps_its_lines) {
    g_autoptr(Formula) formula =
        parsed("\\begin{array}{|l c|}\\hline 1&2\\\\3&4\\\\\\hline\\end{array}", true);
    const Math *const grid = math_item(formula->root, 0);
    assert_string_equal(grid->text, "lc");
    assert_true(math_has_line_before(grid, 0) && math_has_line_before(grid, 2));
    assert_false(math_has_line_before(grid, 1));
    assert_int_equal(math_item(grid, 0)->lines, LINE_ABOVE);
    assert_int_equal(math_item(grid, 1)->lines, LINE_BELOW);
}

TEST(judges_get_a_spelling_that_latex_and_katex_share) {
    static const char *const cases[][2] = {
        {" a \\lt b\n", "a < b"},
        {"a≤b×2", "a\\le b\\times 2"},
        {"x^\\sqrt2", "x^{\\sqrt2}"},
        {"{\\rm a} \\R", "{\\mathrm{ a}} \\mathbb{R}"},
        {"n 行", "n \\text{行}"},
        {"\\text{if $x$}", "\\text{if \\(x\\)}"},
        {"\\red a\\kern3pt\\verb|#|", "\\textcolor{red} a\\hspace{3pt}\\texttt{\\#}"},
        {"a\\tag{1}\\label{b}", "a\\qquad\\text{({1})}{}"},
        {"אב", "\\text{אב}"},
        {"\\text{a {\\bf b} c}", "\\text{a {\\textbf{b}} c}"},
        {"a~", "a\\ {}"},
        {"a \\\\ b", "\\begin{gathered}a \\\\ b\\end{gathered}"},
        {"\\begin{align*}a&=b\\end{align*}", "\\begin{aligned}a&=b\\end{aligned}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Formula) formula = parsed(cases[i][0], false);
        assert_string_equal(formula->tex, cases[i][1]);
    }
}

TEST(what_tex_refuses_is_refused_at_its_place) {
    g_autofree char *deep = g_strnfill(FORMULA_MAX_DEPTH + 1, '{');
    const struct {
        const char *tex;
        size_t fault;
        const char *cause;
    } cases[] = {
        {"a^", 1, "an argument is missing"},
        {"a}", 1, "has no {"},
        {"a^b^c", 3, "a second superscript"},
        {"a^\\prime^c", 8, "a second superscript"},
        {"\\text{$a}", 8, "has no {"},
        {"\\def\\a{1}", 0, "macros cannot be defined"},
        {"\\text{אם $x$ כן}", 0, "set from left to right"},
        {"a_b_c", 3, "a second subscript"},
        {"5%", 1, "put \\ before it"},
        {"a & b", 2, "write \\& for the sign"},
        {"\\text{a_b}", 7, "cannot stand in text"},
        {"1 \\left( a", 2, "never closed by \\right"},
        {"\\mathbb{1}", 8, "only capitals"},
        {"\\begin{cases}a\\end{matrix}", 14, "does not match"},
        {"\\input{a}", 0, "\\input is not known"},
        {"1\\cancel{2}", 1, "strike it out as ~~$x$~~"},
        {"\\text{a \\sout{b}}", 8, "strike it out as ~~$x$~~"},
        {"1\\color{#f00}2", 1, "by its name, such as {red}"},
        {"\\textcolor[HTML]{FF0000}{2}", 0, "by its name, such as {red}"},
        {"\\begin{eqnarray*}a&=&b\\end{eqnarray*}", 0, "\\begin{aligned}, with a &= b"},
        {"\\begin{alignat}{1}a&=b\\end{alignat}", 0, "\\begin{aligned}, without the number"},
        {"\\begin{tabular}", 0, "use cases, aligned"},
        {deep, FORMULA_MAX_DEPTH, "nests more than"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        size_t fault;
        assert_null(formula_parse(cases[i].tex, false, &fault, &error));
        assert_contains(error->message, cases[i].cause);
        assert_int_equal(fault, cases[i].fault);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_formulas_are_spelled_and_spaced_as_tex_does),
        cmocka_unit_test(other_formulas_are_mathml), cmocka_unit_test(an_array_keeps_its_lines),
        cmocka_unit_test(judges_get_a_spelling_that_latex_and_katex_share),
        cmocka_unit_test(what_tex_refuses_is_refused_at_its_place)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
