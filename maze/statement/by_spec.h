/* The calls of toolkit/statement/statement.h, for the writers that still hold a Spec. */
#ifndef MAZE_STATEMENT_BY_SPEC_H
#define MAZE_STATEMENT_BY_SPEC_H

#include "maze/plugin.h"
#include "maze/spec_problem.h"
#include "maze/statement/statements.h"

static inline void spec_only_borrowed(PluginData *data) { g_free(data); }

/* Takes over `problem`, and lends it `spec`. */
static inline Problem *spec_lend(const Spec *spec, Problem *problem) {
    maze_keep_spec(problem, (Spec *)spec);
    problem->plugin_data->free = spec_only_borrowed;
    problem->folder = g_strdup(spec->folder);
    for (guint i = 0; i < spec->names->len; i++) {
        const LocalName *name = spec->names->pdata[i];
        problem_add_title(problem, name->language, name->text);
    }
    return problem;
}

static inline Problem *spec_as_stated(const Spec *spec) {
    Problem *problem = spec_lend(spec, problem_without_tests(spec));
    for (guint i = 0; i < spec->groups->len; i++)
        problem_add_group(problem, spec_group(spec, i)->name, spec_group(spec, i)->points,
                          spec_group(spec, i)->needs);
    return problem;
}

static inline StatementList *spec_statements(Problem *taken, const Observer *observer,
                                             GError **error) {
    g_autoptr(Problem) problem = taken;
    maze_list_statements(problem);
    return statements_load(problem, (StatementOptions){.observer = observer}, error);
}

static inline char *spec_render(const Statement *statement, const Spec *spec,
                                StatementStyle style) {
    g_autoptr(Problem) problem = spec_as_stated(spec);
    return statement_render(statement, problem, style, NULL, NULL);
}

static inline bool spec_fits_latex(const Statement *statement, const Spec *spec, LatexEngine engine,
                                   GError **error) {
    g_autoptr(Problem) problem = spec_as_stated(spec);
    return statement_fits_latex(statement, problem, engine, error);
}

static inline GBytes *spec_pdf(const Statement *statement, const Spec *spec, GError **error) {
    g_autoptr(Problem) problem = spec_as_stated(spec);
    return statement_pdf(statement, problem, error);
}

#ifndef STATEMENTS_BY_PROBLEM
#define statements_load(spec, tests, observer, error)                                              \
    spec_statements(spec_lend(spec, problem_of_spec(spec, tests)), observer, error)
#define statement_render spec_render
#define statement_fits_latex spec_fits_latex
#define statement_pdf spec_pdf
#endif

#endif
