#include "toolkit/judge/prepared.h"

#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/checkers/comparison.h"
#include "toolkit/run/language/icpc_dialect.h"

static void choose_language(const Problem *problem, ProgramSource *source,
                            const JudgeOptions *options) {
    if (problem->uses_icpc_dialects)
        icpc_dialect_choose(source, options->languages, options->observer);
}

/* Leaves `*tool` NULL if there is no such program, or none that this machine can build. */
static bool make_tool(Problem *problem, const char *role, ProgramSource *source,
                      const JudgeOptions *options, Tool **tool, GError **error) {
    if (!source->path) return true;
    choose_language(problem, source, options);
    g_autofree char *lack = program_why_unsupported(source, options->languages);
    if (lack) return problem_cannot_judge(problem, "%s on this machine: %s", role, lack);
    const BuildOptions build = build_options_of(options);
    return (*tool = tool_new(role, source, problem->tool_limits, &build, error)) != NULL;
}

static bool check_comparison(const Problem *problem, GError **error) {
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        g_autoptr(GError) fault = NULL;
        if (!test->answer_path)
            return FAIL(error, STATUS_UNABLE, "%s has no answer, and there is no checker",
                        test->name);
        if (!comparison_read_flags((const char *const *)test->checker_flags, &(ComparisonRules){0},
                                   &fault))
            return FAIL(error, fault->code, "%s: %s", test->name, fault->message);
    }
    return true;
}

static Checker *make_checker(const Problem *problem, Tool *program, Tool *interactor,
                             GError **error) {
    g_autoptr(Checker) checker =
        program ? program_checker_new(program, problem->checker_style) : NULL;
    if (interactor) return interactor_new(interactor, problem->checker_style, checker);
    if (!checker && problem->plugin) checker = problem->plugin->judge->checker(problem);
    if (checker) return g_steal_pointer(&checker);
    g_auto(GStrv) flags = g_strsplit(problem->comparison ? problem->comparison : "", " ", -1);
    return check_comparison(problem, error) ? token_checker_new((const char *const *)flags, error)
                                            : NULL;
}

PreparedProblem *problem_prepare(Problem *problem, const JudgeOptions *options, GError **error) {
    g_autoptr(PreparedProblem) prepared = g_new0(PreparedProblem, 1);
    prepared->problem = problem_ref(problem);
    for (guint i = 0; i < problem->jury->len; i++)
        choose_language(problem, &((JuryProgram *)problem->jury->pdata[i])->source, options);
    g_autoptr(Tool) program = NULL, interactor = NULL;
    if (!make_tool(problem, "the checker", &problem->checker, options, &program, error) ||
        !make_tool(problem, "the interactor", &problem->interactor, options, &interactor, error) ||
        !make_tool(problem, "the grader", &problem->scorer, options, &prepared->scorer, error))
        return NULL;
    if (!problem->unsupported &&
        !(prepared->checker = make_checker(problem, program, interactor, error)))
        return NULL;
    return g_steal_pointer(&prepared);
}

void prepared_problem_free(PreparedProblem *prepared) {
    if (!prepared) return;
    checker_unref(prepared->checker);
    tool_unref(prepared->scorer);
    problem_unref(prepared->problem);
    g_free(prepared);
}
