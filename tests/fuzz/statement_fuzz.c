/* A statement's fields and formulas, and its way into each markup. */
#include "maze/plugin.h"
#include "maze/spec_problem.h"
#include "tests/fuzz/fuzz.h"
#include "toolkit/statement/compose.h"

static void check_markups(const Statement *statement, const Problem *problem, StatementPart part) {
    for (Markup markup = MARKUP_MARKDOWN; markup <= MARKUP_LATEX_DOCUMENT; markup++) {
        const StatementStyle style = {markup, part, true, true, true, true};
        g_autofree char *text = statement_render(statement, problem, style, NULL, NULL);
        g_assert_true(g_utf8_validate(text, -1, NULL));
        if (markup != MARKUP_HTML) continue;
        g_assert_null(strstr(text, "<script"));
        if (part == PART_WHOLE) g_assert_nonnull(strstr(text, "lexicographically"));
    }
}

/* A PDF takes far longer than the rest, so only some inputs get one. */
static void check_pdf(const Statement *statement, const Problem *problem) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) pdf = statement_pdf(statement, problem, &error);
    g_assert_true(pdf || strstr(error->message, "no font has"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char yaml[] =
        "{format: 1, variant: pushing-boxes, name: <script>, ties: canonical,"
        " groups: [{name: all, points: 5, tests: [{name: a, grid: SBT}]}]}";
    static Problem *problem;
    if (!problem) {
        Spec *const spec = spec_parse("no-such-folder", yaml, strlen(yaml), NULL);
        problem = problem_without_tests(spec);
        problem->folder = g_strdup(spec->folder);
        problem_add_group(problem, "all", 5, NULL);
        maze_keep_spec(problem, spec);
    }
    g_autofree char *source = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autofree char *language = g_strdup("en"), *path = g_strdup("statement.md");
    g_autoptr(FileSet) pictures = file_set_new(), samples = file_set_new();
    Statement statement = {language, path, true, source, pictures, samples, NULL};
    g_autoptr(GError) error = NULL;
    if (!statement_review(&statement, problem, NULL, &error)) {
        g_assert_true(g_str_has_prefix(error->message, "statement.md:"));
        return 0;
    }
    check_markups(&statement, problem, (StatementPart)(size % (PART_NOTES + 1)));
    if (size % 16 == 0) check_pdf(&statement, problem);
    return 0;
}
