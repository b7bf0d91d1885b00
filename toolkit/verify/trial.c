#include "toolkit/verify/trial.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/base/text_file.h"
#include "toolkit/generate/make.h"
#include "toolkit/generate/own_input.h"
#include "toolkit/generate/validation.h"
#include "toolkit/judge/test_files.h"
#include "toolkit/problem/test_list.h"
#include "toolkit/run/language/icpc_dialect.h"

/* ---- The program */

JuryProgram *trial_submission(const Problem *problem, const char *path, JuryList *list) {
    g_autofree char *real_path = realpath(path, NULL);
    g_autofree char *filed = g_build_filename(problem->folder, SUBMISSIONS_FOLDER, NULL);
    for (guint i = 0; real_path && i < problem->jury->len; i++) {
        JuryProgram *program = problem->jury->pdata[i];
        g_autofree char *own = g_build_filename(filed, program->name, NULL),
                        *real_own = realpath(own, NULL);
        if (g_strcmp0(real_own, real_path) == 0) return program;
    }
    return jury_list_add(list, path, path, KIND_OTHER);
}

Program *trial_compile(const Problem *problem, const JuryProgram *submission,
                       const JudgeOptions *options, GError **error) {
    ProgramSource source = program_source_copy(&submission->source);
    if (problem->uses_icpc_dialects)
        icpc_dialect_choose(&source, options->languages, options->observer);
    g_autoptr(Sources) sources =
        sources_load(&source, &problem->source_rules, options->languages, error);
    program_source_clear(&source);
    const BuildOptions build = build_options_of(options);
    g_autoptr(Program) program = sources ? program_compile(sources, &build, error) : NULL;
    if (!program || !program->compile_error) return g_steal_pointer(&program);
    g_set_error_literal(error, COMPILE_ERROR, STATUS_WRONG, program->compile_error);
    return NULL;
}

/* ---- The input */

bool trial_is_of_file(const char *operand) {
    return operand && (g_str_equal(operand, "-") || (g_file_test(operand, G_FILE_TEST_EXISTS) &&
                                                     !g_file_test(operand, G_FILE_TEST_IS_DIR)));
}

/* By its whole name, or by its last part if only one test has that. */
static const TestCase *test_named(const Problem *problem, const char *name, GError **error) {
    g_autofree const char **known = g_new0(const char *, problem->tests->len + 1);
    const TestCase *found = NULL;
    guint count = 0;
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (!name || g_str_equal(test->name, name)) return test;
        known[i] = test->name;
        if (g_str_equal(test_base_name(test), name)) found = test, count++;
    }
    if (count == 1) return found;
    if (!known[0])
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "the problem has no test; name a file");
    else
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s is no file and no test; the nearest test is %s", name,
                    found ? found->name : suggestion_nearest(name, known));
    return NULL;
}

static bool load_test(const TestCase *test, TestData *data, GError **error) {
    return test_data_describe(test, data, error) &&
           (data->input = blob_of_file(test->input_path, error)) &&
           (!test->answer_path || (data->answer = blob_of_file(test->answer_path, error)));
}

static bool is_same_file(const char *a, const char *b) {
    g_autofree char *real_a = realpath(a, NULL), *real_b = realpath(b, NULL);
    return real_a && g_strcmp0(real_a, real_b) == 0;
}

/* Sets `model` to the test whose flags it gets, which may be NULL. A stored test keeps its answer.
 */
static bool load_file(const Problem *problem, const char *path, TestData *data,
                      const TestCase **model, GError **error) {
    const TestCase *same = test_of_file(problem, path);
    *model = same ? same : typical_test(problem, ROOT_GROUP);
    if (same && same->input_path && same->answer_path && is_same_file(path, same->input_path))
        return load_test(same, data, error);
    return (!*model || test_data_describe(*model, data, error)) &&
           (data->input = own_file_read(path, error));
}

static bool add_answer(const Problem *problem, const JudgeOptions *options, const TestCase *model,
                       TestData *data, GError **error) {
    if (data->answer || problem->plugin) return true;
    g_autoptr(PlanRunner) runner = plan_runner_new(problem, options);
    data->answer = answer_to_own_input(runner, problem, solution_for_own_input(problem, model),
                                       model, data->input, error);
    return data->answer != NULL;
}

static void warn_if_invalid(const Problem *problem, const JudgeOptions *options,
                            const TestCase *model, const char *name, GBytes *input) {
    g_autoptr(GError) fault = NULL;
    g_autoptr(Validation) validation = validation_of_inputs(problem, options, &fault);
    if (!validation || !validation_check_once(validation, model, input, &fault))
        observer_warn(options->observer, "%s: %s", name, fault->message);
}

/* ---- Running and checking */

void trial_clear(Trial *trial) {
    g_free(trial->name);
    attempt_clear(&trial->attempt);
    g_free(trial->unchecked);
}

static Ruling accept_any(G_GNUC_UNUSED const Checker *checker, G_GNUC_UNUSED const TestData *test,
                         G_GNUC_UNUSED GBytes *output) {
    return (Ruling){.verdict = VERDICT_AC};
}

static bool has_answer(const TestCase *test) {
    g_autoptr(GBytes) start = test->answer_path ? bytes_of_file(test->answer_path, 1, NULL) : NULL;
    return start && g_bytes_get_size(start) > 0;
}

static bool load_operand(Problem *problem, const JudgeOptions *options, const char *operand,
                         TestData *data, Trial *trial, GError **error) {
    const TestCase *test = NULL;
    if (!trial_is_of_file(operand)) {
        if (!(test = test_named(problem, operand, error))) return false;
        trial->name = g_strdup(test->name);
        return make_missing_test(problem, test, options, error) && load_test(test, data, error);
    }
    trial->name = g_strdup(text_file_name(operand));
    if (!load_file(problem, operand, data, &test, error)) return false;
    if (!data->answer) warn_if_invalid(problem, options, test, trial->name, data->input);
    if (!data->answer && !problem_needs_answers(problem) && test && has_answer(test))
        observer_warn(options->observer,
                      "%s gets an empty answer, but the problem's own tests have one; its checker "
                      "may need that",
                      trial->name);
    g_autoptr(GError) fault = NULL;
    if (add_answer(problem, options, test, data, &fault)) return true;
    trial->unchecked = g_strdup(fault->message);
    return !problem_has_dialogue(problem) || FAIL(error, STATUS_JURY_FAULT, "%s", fault->message);
}

bool trial_run(const PreparedProblem *prepared, const JudgeOptions *options, const char *submission,
               const char *operand, Trial *trial, GError **error) {
    static const CheckerKind no_checker_kind = {.check = accept_any};
    static const Checker no_checker = {.kind = &no_checker_kind};
    const Problem *problem = prepared->problem;
    g_auto(TestData) test = {0};
    g_autoptr(JuryList) list = jury_list_new();
    const JuryProgram *entry = trial_submission(problem, submission, list);
    g_autoptr(Program) program =
        load_operand(prepared->problem, options, operand, &test, trial, error)
            ? trial_compile(problem, entry, options, error)
            : NULL;
    if (!program) return false;
    g_autoptr(Runner) runner = runner_new(
        program, (JudgeRules){.problem = problem,
                              .checker = trial->unchecked ? &no_checker : prepared->checker,
                              .limits = problem->limits,
                              .translation = entry->translation});
    trial->attempt = runner_record(runner, &test);
    return true;
}

bool trial_check(const PreparedProblem *prepared, const JudgeOptions *options, const char *input,
                 const char *output, const char *answer, Ruling *ruling, GError **error) {
    const Problem *problem = prepared->problem;
    if (!prepared->checker) return problem_check_whole(problem, error);
    if (problem_has_dialogue(problem) || problem->task.passes > 0)
        return FAIL(error, STATUS_UNABLE,
                    "this problem is %s, so there is no one output to check; use pushkit run",
                    task_type_of(problem)->name);
    g_auto(TestData) test = {0};
    const TestCase *model;
    g_autoptr(GBytes) printed =
        load_file(problem, input, &test, &model, error) ? own_file_read(output, error) : NULL;
    if (!printed) return false;
    if (answer) g_clear_pointer(&test.answer, g_bytes_unref);
    if (answer && !(test.answer = own_file_read(answer, error))) return false;
    g_autoptr(GError) fault = NULL;
    if (!add_answer(problem, options, model, &test, &fault))
        return FAIL(error, STATUS_UNABLE, "%s; give the answer as a third file", fault->message);
    const JudgeRules rules = {
        .problem = problem, .checker = prepared->checker, .limits = problem->limits};
    g_auto(Attempt) attempt = attempt_of_output(rules, &test, printed);
    *ruling = attempt.ruling;
    return true;
}

/* ---- Validating */

Validation *trial_validation(const Problem *problem, const JudgeOptions *options, const char *group,
                             GError **error) {
    g_autoptr(Validation) validation = group_of_flag(problem, group, &(int){0}, error)
                                           ? validation_of_inputs(problem, options, error)
                                           : NULL;
    if (!validation || validation_count(validation) > 0) return g_steal_pointer(&validation);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "the problem has no input validator%s",
                problem->validators->len ? " that can run here" : "");
    return NULL;
}

bool trial_validate(const Problem *problem, const Validation *validation, const char *group,
                    const char *path, GError **error) {
    int index;
    g_autoptr(GBytes) input =
        group_of_flag(problem, group, &index, error) ? own_file_read(path, error) : NULL;
    if (!input) return false;
    const TestCase *same = group ? NULL : test_of_file(problem, path);
    if (validation_check(validation, same ? same : typical_test(problem, index), input, error))
        return true;
    g_prefix_error(error, "%s: ", text_file_name(path));
    return false;
}
