/* DOMjudge's zip: the legacy ICPC layout without its folder, and with a time limit of its own. */
#include "package/write/formats/list.h"
#include "package/write/icpc_tree.h"
#include "package/write/submissions.h"
#include "package/write/zip.h"

/* It shows one statement, and reads neither LaTeX nor Markdown. */
static void add_statements(PackageBuilder *builder) {
    const StatementList *const statements = builder->materials->statements;
    const StatementStyle style = {
        .markup = MARKUP_HTML_PAGE, .title = true, .limits = true, .samples = true};
    for (guint i = 0; i < statements->len; i++) {
        const Statement *const statement = statement_at(statements, i);
        g_autofree char *stem =
            i == 0 ? g_strdup("problem")
                   : g_strconcat("attachments/problem.", statement->language, NULL);
        if (statement->own_pdf) builder_add(builder, statement->own_pdf, "%s.pdf", stem);
        else builder_add_statement(builder, statement, style, "%s.html", stem);
    }
}

static bool add_files(PackageBuilder *builder, GError **error) {
    if (!icpc_check_pass_fail(builder, error)) return false;
    g_autoptr(GString) yaml = icpc_start_legacy(builder);
    builder_add_text(builder, yaml->str, "problem.yaml");
    /* The name stays in problem.yaml: PHP drops a whole ini file over one odd character. */
    g_autofree char *ini =
        g_strdup_printf("timelimit = %s\nexternalid = \"%s\"\n",
                        seconds_text(builder->spec.limits.time_ms).text, builder->spec.id);
    builder_add_text(builder, ini, "domjudge-problem.ini");
    add_statements(builder);
    icpc_add_data(builder);
    return builder_add_submissions(builder, LANGUAGES_ALL, error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    (void)builder;
    return g_strdup_printf(
        "In the jury interface, open Import / export, choose a contest and upload %s.\n"
        "The submissions are judged too if your account belongs to a team.\n",
        path);
}

const PackageFormat format_domjudge = {
    .name = "domjudge",
    .suffix = ".zip",
    .convention = "icpc",
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
