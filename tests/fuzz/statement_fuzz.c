/* A statement's fields and formulas, and its way into each markup. */
#include <pango/pango.h>

#include "package/statement/blocks.h"
#include "package/statement/review.h"
#include "tests/fuzz/fuzz.h"

static void check_markups(const Statement *statement, const Spec *spec, StatementPart part) {
    for (Markup markup = MARKUP_MARKDOWN; markup <= MARKUP_LATEX; markup++) {
        const StatementStyle style = {markup, part, true, true, true, true};
        g_autofree char *text = statement_render(statement, spec, style);
        g_assert_true(g_utf8_validate(text, -1, NULL));
        if (markup != MARKUP_HTML) continue;
        g_assert_null(strstr(text, "<script"));
        if (part == PART_WHOLE) g_assert_nonnull(strstr(text, "lexicographically"));
    }
}

/* Pango would leave out a paragraph whose markup it cannot read. */
static void check_blocks(const Statement *statement, const Spec *spec) {
    g_autoptr(Tree) document = document_build(statement, spec, (StatementStyle){0});
    g_autoptr(GArray) blocks = blocks_of(document, statement);
    for (guint i = 0; i < blocks->len; i++) {
        g_autoptr(GError) error = NULL;
        pango_parse_markup(g_array_index(blocks, Block, i).markup->str, -1, 0, NULL, NULL, NULL,
                           &error);
        g_assert_no_error(error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char yaml[] =
        "{format: 1, variant: pushing-boxes, name: <script>, ties: canonical,"
        " groups: [{name: all, points: 5, tests: [{name: a, grid: SBT}]}]}";
    static Spec *spec;
    if (!spec) spec = spec_parse("no-such-folder", yaml, strlen(yaml), NULL);
    g_autofree char *source = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autofree char *language = g_strdup("en"), *path = g_strdup("statement.md");
    g_autoptr(FileSet) pictures = file_set_new(), samples = file_set_new();
    Statement statement = {language, path, source, pictures, samples, NULL};
    g_autoptr(GError) error = NULL;
    if (!statement_review(&statement, spec, NULL, &error)) {
        g_assert_true(g_str_has_prefix(error->message, "statement.md:"));
        return 0;
    }
    check_markups(&statement, spec, (StatementPart)(size % (PART_NOTES + 1)));
    check_blocks(&statement, spec);
    return 0;
}
