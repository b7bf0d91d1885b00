/* Renders one statement, as a job with the target that a markup names. */
#include "toolkit/statement/job.h"

static Job *run_job(const Statement *statement, const Problem *problem, const char *target,
                    StatementStyle style, GError **error) {
    g_autoptr(Job) job = job_new(target, style);
    const bool is_done =
        job_add(job, statement, problem, NULL, !statement->has_text, error) && job_run(job, error);
    return is_done ? g_steal_pointer(&job) : NULL;
}

static const char *target_of(Markup markup) {
    static const char *const targets[] = {
        [MARKUP_MARKDOWN] = "markdown",    [MARKUP_DMOJ_MARKDOWN] = "dmoj",
        [MARKUP_HYDRO_MARKDOWN] = "hydro", [MARKUP_HTML] = "html",
        [MARKUP_HTML_PAGE] = "page",       [MARKUP_LATEX] = "icpc",
        [MARKUP_POLYGON_TEX] = "polygon",  [MARKUP_LATEX_DOCUMENT] = "latex"};
    return targets[markup];
}

/* One run makes all four parts, so the other three come from the cache. */
char *statement_render(const Statement *statement, const Problem *problem, StatementStyle style,
                       FileSet *pictures, GError **error) {
    g_assert(style.markup != MARKUP_LATEX_DOCUMENT || style.part == PART_WHOLE);
    g_autoptr(Job) job = run_job(statement, problem, target_of(style.markup), style, error);
    if (!job || (pictures && !job_take_pictures(job, pictures, error))) return NULL;
    GBytes *const text = job_result(job, (char[]){(char)('0' + style.part), '\0'});
    return g_strndup(bytes_start(text), text ? g_bytes_get_size(text) : 0);
}

bool statement_fits_latex(const Statement *statement, const Problem *problem, LatexEngine engine,
                          GError **error) {
    const StatementStyle style = {.markup = MARKUP_LATEX, .title = true, .subtasks = true};
    g_autoptr(Job) job = run_job(statement, problem, target_of(style.markup), style, error);
    if (!job) return false;
    g_autofree char *cause = job_message(job, engine == ENGINE_LUALATEX ? "lualatex" : "pdflatex");
    return !cause || FAIL(error, STATUS_UNABLE, "%s", cause);
}

GBytes *statement_pdf(const Statement *statement, const Problem *problem, GError **error) {
    if (statement->own_pdf) return g_bytes_ref(statement->own_pdf);
    g_autoptr(Job) job =
        run_job(statement, problem, "pdf", STYLE_WHOLE(MARKUP_LATEX_DOCUMENT), error);
    return job ? g_bytes_ref(job_result(job, "0")) : NULL;
}
