/* Holds a problem's inputs to its validators. Each gets every input, with that test's flags. */
#include "toolkit/base/parallel.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/icpc_dialect.h"
#include "toolkit/verify/steps.h"

#define CHECKTESTDATA "checktestdata"

/* The ICPC format's code for a valid input, and the shell's two for a program that cannot start. */
enum { ICPC_VALID = 42, CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

/* ---- The validators that can run here */

typedef struct {
    const InputValidator *validator;
    Executable *tool;
} Runnable;

static void clear_runnable(gpointer item) { executable_unref(((Runnable *)item)->tool); }

/* Builds of checktestdata differ in which of the two codes they use. */
static bool calls_it_valid(ValidatorStyle style, const Run *run) {
    if (run->end != RUN_EXITED) return false;
    return run->code == ICPC_VALID ? style != VALIDATOR_TESTLIB
                                   : run->code == 0 && style != VALIDATOR_ICPC;
}

/* The interpreter is copied beside its script, since the sandbox shows only the system's folders.
 */
static Executable *checktestdata_tool(const char *interpreter, GBytes *format,
                                      const BuildOptions *options, GError **error) {
    static const char run[] = "#!/bin/sh\nhere=$(dirname \"$0\")\n"
                              "exec \"$here/" CHECKTESTDATA "\" \"$here/format.ctd\"\n";
    g_autoptr(GBytes) run_bytes = g_bytes_new_static(run, strlen(run));
    g_autoptr(GBytes) program = bytes_of_file(interpreter, SOURCES_MAX_BYTES, error);
    g_autoptr(Scratch) folder = program ? scratch_new(NULL, error) : NULL;
    if (!folder) return NULL;
    g_autoptr(FileSet) files = file_set_new();
    file_set_add(files, "run", run_bytes);
    file_set_add(files, CHECKTESTDATA, program);
    file_set_add(files, "format.ctd", format);
    if (!file_set_write(files, folder->path, error)) return NULL;
    return executable_of_source(CHECKTESTDATA,
                                &(ProgramSource){.path = folder->path, .may_script = true},
                                jury_limits, options, error);
}

/* An interpreter that needs files which the sandbox hides would seem to reject every input. So it
 * is first tried on an empty one that it must accept. NULL if it works. */
static char *checktestdata_lack(const char *interpreter, const BuildOptions *options) {
    static const char empty_format[] = "EOF\n";
    if (!interpreter) return g_strdup(CHECKTESTDATA " is not installed");
    g_autoptr(GBytes) format = g_bytes_new_static(empty_format, strlen(empty_format));
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(Executable) tool = checktestdata_tool(interpreter, format, options, &error);
    g_auto(Run) run = {0};
    if (!tool || !execute_cached(tool, &(RunInputs){.input = nothing}, &run, &error))
        return g_strdup(error->message);
    if (calls_it_valid(VALIDATOR_CHECKTESTDATA, &run)) return NULL;
    g_autofree char *words = *run.errors ? first_complaint(run.errors) : run_describe_end(&run);
    return g_strdup_printf("%s does not run with the system's folders alone: %s", interpreter,
                           words);
}

/* NULL, after a check that says why, if it cannot be used. */
static Executable *tool_of(const Verification *verification, const InputValidator *validator) {
    const JudgeOptions *judging = &verification->options->judging;
    const BuildOptions options = build_options_of(judging);
    const bool is_ctd = validator->style == VALIDATOR_CHECKTESTDATA;
    g_autofree char *name = g_strconcat("validator ", validator->name, NULL);
    g_autofree char *interpreter = is_ctd ? g_find_program_in_path(CHECKTESTDATA) : NULL;
    ProgramSource source = program_source_copy(&validator->source);
    if (verification->problem->uses_icpc_dialects)
        icpc_dialect_choose(&source, judging->languages, judging->observer);
    g_autofree char *lack = validator->style == VALIDATOR_VIVA
                                ? g_strdup("pushkit does not run VIVA")
                            : is_ctd ? checktestdata_lack(interpreter, &options)
                                     : program_why_unsupported(&source, judging->languages);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) format =
        is_ctd && !lack ? bytes_of_file(source.path, SOURCE_MAX_BYTES, &error) : NULL;
    Executable *tool = lack || error ? NULL
                       : is_ctd
                           ? checktestdata_tool(interpreter, format, &options, &error)
                           : executable_of_source(name, &source, jury_limits, &options, &error);
    program_source_clear(&source);
    if (lack) checks_skip(verification->checks, name, "%s", lack);
    if (error) checks_fail_with(verification->checks, name, error);
    return tool;
}

static GStrv flags_for(const InputValidator *validator, const TestCase *test) {
    if (validator->style == VALIDATOR_CHECKTESTDATA) return NULL;
    if (!test->flags_by_validator) return test->validator_flags;
    g_autofree char *stem = g_strndup(validator->name, strcspn(validator->name, "."));
    GStrv flags = g_hash_table_lookup(test->flags_by_validator, validator->name);
    return flags ? flags : g_hash_table_lookup(test->flags_by_validator, stem);
}

/* A rejection is STATUS_WRONG. */
static bool validate(const Runnable *runnable, const TestCase *test, GBytes *input,
                     GError **error) {
    const InputValidator *validator = runnable->validator;
    const RunInputs inputs = {.input = input,
                              .arguments = (const char *const *)flags_for(validator, test)};
    g_auto(Run) run = {0};
    if (!execute_cached(runnable->tool, &inputs, &run, error)) return false;
    if (calls_it_valid(validator->style, &run)) return true;
    g_autofree char *end = run_describe_end(&run);
    g_autofree char *printed = g_strndup(bytes_start(run.output), g_bytes_get_size(run.output));
    g_autofree char *words = first_complaint(*run.errors ? run.errors : printed);
    const bool never_ran =
        run.end == RUN_EXITED && (run.code == CANNOT_EXECUTE || run.code == NOT_FOUND);
    return FAIL(error, never_ran ? STATUS_JURY_FAULT : STATUS_WRONG, "%s: %s %s (%s)%s%s",
                test->name, validator->name, never_ran ? "cannot start" : "rejects it", end,
                *run.errors || *printed ? ": " : "", *run.errors || *printed ? words : "");
}

static bool validate_by_all(const GArray *runnables, const TestCase *test, GBytes *input,
                            GError **error) {
    for (guint i = 0; i < runnables->len; i++)
        if (!validate(&g_array_index(runnables, Runnable, i), test, input, error)) return false;
    return true;
}

/* ---- The checks */

typedef struct {
    const Problem *problem;
    const GArray *runnables, *tests;
} Validation;

static bool validate_test(gpointer context, guint index, GError **error) {
    const Validation *validation = context;
    const TestCase *test =
        problem_test(validation->problem, g_array_index(validation->tests, guint, index));
    g_autoptr(GBytes) input = map_test_file(test->input_path, error);
    return input && validate_by_all(validation->runnables, test, input, error);
}

static bool rejects(const GArray *runnables, const TestCase *test, GBytes *input) {
    g_autoptr(GError) error = NULL;
    return !validate_by_all(runnables, test, input, &error) && error->code == STATUS_WRONG;
}

static void check_invalid_inputs(const Verification *verification, const GArray *runnables,
                                 bool are_all) {
    static const char junk[] = "\x01\xff junk\0-99999999999999999999 \n\n";
    const Problem *problem = verification->problem;
    g_autoptr(GBytes) bytes = g_bytes_new_static(junk, sizeof junk - 1);
    if (are_all && !rejects(runnables, problem_test(problem, 0), bytes))
        checks_warn(verification->checks, "validator", "no validator rejects binary junk");
    for (guint i = 0; i < problem->self_tests->len; i++) {
        const SelfTest *own = &g_array_index(problem->self_tests, SelfTest, i);
        if (own->use != SELF_TEST_INVALID_INPUT) continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) input = map_test_file(own->test.input_path, &error);
        const char *name = own->test.name;
        if (!input) checks_fail_with(verification->checks, name, error);
        else if (rejects(runnables, &own->test, input))
            checks_pass(verification->checks, name, "rejected");
        else if (are_all) checks_fail(verification->checks, name, "no validator rejects it");
        else checks_skip(verification->checks, name, "the validators that ran accept it");
    }
}

void verify_inputs(const Verification *verification) {
    const Problem *problem = verification->problem;
    CheckList *checks = verification->checks;
    g_autoptr(GArray) runnables = g_array_new(FALSE, FALSE, sizeof(Runnable));
    g_array_set_clear_func(runnables, clear_runnable);
    for (guint i = 0; i < problem->validators->len; i++) {
        const InputValidator *validator = &g_array_index(problem->validators, InputValidator, i);
        const Runnable runnable = {validator, tool_of(verification, validator)};
        if (runnable.tool) g_array_append_val(runnables, runnable);
    }
    if (problem->validators->len == 0)
        checks_warn(checks, "inputs", "there is no usable input validator to check them with");
    else if (runnables->len == 0) checks_skip(checks, "inputs", "no validator can run here");
    if (runnables->len == 0 || problem->tests->len == 0) return;

    g_autoptr(GArray) tests = distinct_tests(problem);
    g_autoptr(GError) error = NULL;
    if (!parallel_run(verification->options->judging.jobs, tests->len, validate_test,
                      &(Validation){problem, runnables, tests}, &error)) {
        checks_fail_with(checks, "inputs", error);
        return;
    }
    checks_pass(checks, "inputs", "all valid, by %u validator%s", COUNTED(runnables->len));
    check_invalid_inputs(verification, runnables, runnables->len == problem->validators->len);
}
