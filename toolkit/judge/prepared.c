#include "toolkit/judge/prepared.h"

#include "toolkit/base/blob.h"
#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/checkers/comparison.h"
#include "toolkit/judge/test_files.h"
#include "toolkit/run/language/icpc_dialect.h"

static void choose_language(const Problem *problem, ProgramSource *source,
                            const JudgeOptions *options) {
    if (problem->uses_icpc_dialects)
        icpc_dialect_choose(source, options->languages, options->observer);
}

/* Leaves `*executable` NULL if there is no such program, or none that this machine can build. */
static bool make_executable(Problem *problem, const char *role, ProgramSource *source,
                            const JudgeOptions *options, Executable **executable, GError **error) {
    if (!source->path) return true;
    choose_language(problem, source, options);
    g_autofree char *lack = program_why_unsupported(source, options->languages);
    if (lack) return problem_cannot_judge(problem, "%s on this machine: %s", role, lack);
    const BuildOptions build = build_options_of(options);
    ProgramSource marked = *source;
    marked.marks_crash = true;
    return (*executable =
                executable_of_source(role, &marked, problem->tool_limits, &build, error)) != NULL;
}

static bool check_comparison(const Problem *problem, GError **error) {
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        g_autoptr(GError) fault = NULL;
        if (!test->answer_path && !test->recipe)
            return FAIL(error, STATUS_UNABLE, "%s has no answer, and there is no checker",
                        test->name);
        if (!comparison_read_flags((const char *const *)test->checker_flags, &(ComparisonRules){0},
                                   &fault))
            return FAIL(error, fault->code, "%s: %s", test->name, fault->message);
    }
    return true;
}

static Checker *make_checker(const Problem *problem, OwnPrograms own, GError **error) {
    if (own.checker || own.interactor || own.manager) return own_checker_new(own);
    if (problem->task.passes > 0) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "a multi-pass problem needs a checker or an interactor of its own");
        return NULL;
    }
    g_autoptr(Checker) checker = problem->plugin ? problem->plugin->judge->checker(problem) : NULL;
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
    g_autoptr(Executable) program = NULL, interactor = NULL, manager = NULL;
    if (!make_executable(problem, "the checker", &problem->checker, options, &program, error) ||
        !make_executable(problem, "the interactor", &problem->interactor, options, &interactor,
                         error) ||
        !make_executable(problem, "the manager", &problem->task.manager.source, options, &manager,
                         error) ||
        !make_executable(problem, "the grader", &problem->scorer, options, &prepared->scorer,
                         error))
        return NULL;
    if (!problem->unsupported &&
        !(prepared->checker = make_checker(
              problem, (OwnPrograms){program, interactor, manager, problem->checker_style}, error)))
        return NULL;
    return g_steal_pointer(&prepared);
}

void prepared_problem_free(PreparedProblem *prepared) {
    if (!prepared) return;
    checker_free(prepared->checker);
    executable_unref(prepared->scorer);
    problem_unref(prepared->problem);
    g_free(prepared->jury_fault);
    g_free(prepared);
}

bool prepared_takes_outputs(const PreparedProblem *prepared) {
    return prepared->checker && !problem_has_dialogue(prepared->problem) &&
           prepared->problem->task.passes == 0;
}

Ruling prepared_check_output(const PreparedProblem *prepared, const JudgeOptions *options,
                             const TestCase *test, GBytes *output) {
    g_autoptr(GError) error = NULL;
    g_auto(TestData) data = {.input = blob_of_file(test->input_path, &error)};
    if (data.input && test->answer_path) data.answer = blob_of_file(test->answer_path, &error);
    if (error || !test_data_describe(test, &data, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    const BuildOptions build = build_options_of(options);
    return checker_check_cached(prepared->checker, &data, output ? output : data.answer, &build);
}
