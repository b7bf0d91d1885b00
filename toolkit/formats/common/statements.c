#include "toolkit/formats/common/statements.h"

#include "toolkit/formats/common/subtasks.h"

#define STAND_IN "The statement of this problem is given elsewhere."

/* NULL if the problem has none. */
static const Statement *statement_of(const PackageBuilder *builder, guint index) {
    const StatementList *const statements = builder->materials->statements;
    return statements && index < statements->len ? statement_at(statements, index) : NULL;
}

guint builder_statement_count(const PackageBuilder *builder) {
    return statement_of(builder, 0) ? builder->materials->statements->len : 1;
}

const char *builder_language(const PackageBuilder *builder, guint index) {
    const Statement *const statement = statement_of(builder, index);
    return statement ? statement->language : "en";
}

GBytes *builder_own_pdf(const PackageBuilder *builder, guint index) {
    const Statement *const statement = statement_of(builder, index);
    return statement ? statement->own_pdf : NULL;
}

/* Takes over `cause`, which is NULL if there is no statement. A plugin's statements are written for
 * pushkit, so a fault in one is for the setter to mend, as is a tool that is missing. */
static void explain_stand_in(PackageBuilder *builder, guint index, GError *cause) {
    const char *const language = builder_language(builder, index);
    GBytes *const pdf = builder_own_pdf(builder, index);
    if (!cause) {
        builder_note(builder, "the problem has no statement%s, so a sentence stands in for it",
                     builder->source->statements->len ? " that can be read" : "");
    } else if (package_hooks_of(builder->source) ||
               g_error_matches(cause, PUSHKIT_ERROR, STATUS_JURY_FAULT)) {
        builder_fail(builder, cause);
    } else {
        g_autofree char *name = g_strdup_printf("problem.%s.pdf", language);
        if (pdf) builder_attach(builder, pdf, name);
        builder_note(builder, "a sentence stands in for the statement in '%s'%s: %s", language,
                     pdf ? ", whose PDF is an attachment" : "", cause->message);
        g_error_free(cause);
    }
}

static char *stand_in_text(StatementStyle style) {
    if (style.part > PART_DESCRIPTION) return g_strdup("");
    if (style.markup == MARKUP_LATEX) return g_strdup("\\problemname{}\n\n" STAND_IN "\n");
    if (style.markup == MARKUP_HTML_PAGE) return g_strdup("<!DOCTYPE html>\n<p>" STAND_IN "</p>\n");
    return g_strdup(STAND_IN "\n");
}

char *builder_render(PackageBuilder *builder, guint index, StatementStyle style) {
    const Statement *const statement = statement_of(builder, index);
    g_auto(StatedProblem) stated = builder_stated_problem(builder);
    GError *cause = NULL;
    style.package = builder->format->name;
    char *const text =
        statement ? statement_render(statement, &stated, style, builder->pictures, &cause) : NULL;
    if (!text) explain_stand_in(builder, index, cause);
    return text ? text : stand_in_text(style);
}

void builder_add_statement(PackageBuilder *builder, guint index, StatementStyle style,
                           const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = builder_render(builder, index, style);
    builder_add_text(builder, text, "%s", name);
}

/* Written by hand, so that a problem without a statement needs no typesetter. */
static GBytes *stand_in_pdf(void) {
    static const char page[] = "BT /F1 12 Tf 72 770 Td (" STAND_IN ") Tj ET";
    g_autofree char *stream =
        g_strdup_printf("<< /Length %zu >>\nstream\n%s\nendstream", strlen(page), page);
    const char *const objects[] = {
        "<< /Type /Catalog /Pages 2 0 R >>", "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        ("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font "
         "<< /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>"),
        stream};
    GString *const pdf = g_string_new("%PDF-1.4\n");
    g_autoptr(GString) table = g_string_new("xref\n0 5\n0000000000 65535 f \n");
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_string_append_printf(table, "%010zu 00000 n \n", pdf->len);
        g_string_append_printf(pdf, "%zu 0 obj\n%s\nendobj\n", i + 1, objects[i]);
    }
    g_string_append_printf(pdf, "%strailer\n<< /Size 5 /Root 1 0 R >>\nstartxref\n%zu\n%%%%EOF\n",
                           table->str, pdf->len);
    return g_string_free_to_bytes(pdf);
}

GBytes *builder_pdf(PackageBuilder *builder, guint index) {
    const Statement *const statement = statement_of(builder, index);
    g_auto(StatedProblem) stated = builder_stated_problem(builder);
    GError *cause = NULL;
    GBytes *const pdf = statement ? statement_pdf(statement, &stated, &cause) : NULL;
    if (!pdf) explain_stand_in(builder, index, cause);
    return pdf ? pdf : stand_in_pdf();
}

bool builder_fits_latex(const PackageBuilder *builder, guint index, LatexEngine engine,
                        GError **error) {
    const Statement *const statement = statement_of(builder, index);
    g_auto(StatedProblem) stated = builder_stated_problem(builder);
    return !statement || statement_fits_latex(statement, &stated, engine, error);
}
