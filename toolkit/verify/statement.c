/* Checks that each statement renders, for print and for the web. A plugin's statement is written
 * for pushkit, so one that does not render is a failure. Another judge's may be fine on that judge,
 * and is a warning. */
#include "toolkit/statement/statement.h"
#include "toolkit/base/parallel.h"
#include "toolkit/verify/steps.h"

typedef struct {
    const Problem *problem;
    const StatementList *statements;
} Rendering;

static bool render(gpointer context, guint index, GError **error) {
    const Rendering *const rendering = context;
    const Statement *const statement = statement_at(rendering->statements, index);
    if (!statement->has_text) return true;
    g_autoptr(GBytes) pdf = statement_pdf(statement, rendering->problem, error);
    g_autofree char *page = pdf ? statement_render(statement, rendering->problem,
                                                   STYLE_WHOLE(MARKUP_HTML_PAGE), NULL, error)
                                : NULL;
    return page != NULL;
}

void verify_statements(const Verification *verification) {
    const JudgeOptions *const judging = &verification->options->judging;
    if (!verification->problem->statements->len) return;
    /* A limit that is being derived meanwhile is left out. */
    Problem problem = *verification->problem;
    if (problem.time_rule.is_derived) problem.limits.time_ms = 0;
    const StatementOptions options = {judging->isolation, judging->observer, judging->no_cache};
    g_autoptr(GError) error = NULL;
    g_autoptr(StatementList) statements = statements_load(&problem, options, &error);
    if (statements && parallel_run(judging->jobs, statements->len, render,
                                   &(Rendering){&problem, statements}, &error))
        checks_pass(verification->checks, "statement", "rendered, in %u language%s",
                    COUNTED(statements->len));
    else if (!problem.plugin) checks_warn(verification->checks, "statement", "%s", error->message);
    else if (g_error_matches(error, PUSHKIT_ERROR, STATUS_JURY_FAULT))
        checks_skip(verification->checks, "statement", "%s", error->message);
    else checks_fail(verification->checks, "statement", "%s", error->message);
}
