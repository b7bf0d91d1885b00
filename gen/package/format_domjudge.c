/* DOMjudge's zip: the legacy ICPC layout without its folder, and with a time limit of its own. */
#include "gen/package/icpc_tree.h"
#include "gen/package/submissions.h"
#include "gen/package/zip.h"

/* It shows one statement, and reads neither LaTeX nor Markdown. */
static void add_statements(Draft *draft) {
    const StatementList *const statements = draft->materials->statements;
    const StatementStyle style = {
        .markup = MARKUP_HTML_PAGE, .title = true, .limits = true, .samples = true};
    for (guint i = 0; i < statements->len; i++) {
        const Statement *const statement = statement_at(statements, i);
        g_autofree char *stem =
            i == 0 ? g_strdup("problem")
                   : g_strconcat("attachments/problem.", statement->language, NULL);
        if (statement->own_pdf) draft_add(draft, statement->own_pdf, "%s.pdf", stem);
        else draft_add_statement(draft, statement, style, "%s.html", stem);
    }
}

static bool add_files(Draft *draft, GError **error) {
    if (!icpc_check_pass_fail(draft, error)) return false;
    g_autoptr(GString) yaml = icpc_start_legacy(draft);
    draft_add_text(draft, yaml->str, "problem.yaml");
    /* The name stays in problem.yaml: PHP drops a whole ini file over one odd character. */
    g_autofree char *ini =
        g_strdup_printf("timelimit = %s\nexternalid = \"%s\"\n",
                        seconds_text(draft->problem.limits.time_ms).text, draft->problem.id);
    draft_add_text(draft, ini, "domjudge-problem.ini");
    add_statements(draft);
    icpc_add_data(draft);
    return draft_add_submissions(draft, LANGUAGES_ALL, error);
}

static char *instructions(const Draft *draft, const char *path) {
    (void)draft;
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
    .pack = zip_of_draft,
    .instructions = instructions,
};
