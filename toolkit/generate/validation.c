#include "toolkit/generate/validation.h"

#include "toolkit/generate/plan_runner.h"
#include "toolkit/judge/test_files.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/icpc_dialect.h"

#define CHECKTESTDATA "checktestdata"

/* The ICPC format's code for a valid input, and the shell's two for a program that cannot start. */
enum { ICPC_VALID = 42, CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

/* ---- The validators that can run here */

typedef struct {
    const InputValidator *validator;
    Executable *tool;
    Digest key;
} Runnable;

struct Validation {
    GArray *runnables;
};

static void clear_runnable(gpointer item) { executable_unref(((Runnable *)item)->tool); }

/* Builds of checktestdata differ in which of the two codes they use. */
static bool calls_it_valid(ValidatorStyle style, const Run *run) {
    if (run->end != RUN_EXITED) return false;
    return run->code == ICPC_VALID ? style == VALIDATOR_ICPC || style == VALIDATOR_CHECKTESTDATA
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
static Executable *tool_of(const Problem *problem, const InputValidator *validator,
                           const JudgeOptions *judging, CheckList *checks) {
    const BuildOptions options = build_options_of(judging);
    const bool is_ctd = validator->style == VALIDATOR_CHECKTESTDATA;
    g_autofree char *name = g_strconcat("validator ", validator->name, NULL);
    g_autofree char *interpreter = is_ctd ? g_find_program_in_path(CHECKTESTDATA) : NULL;
    ProgramSource source = program_source_copy(&validator->source);
    if (problem->uses_icpc_dialects)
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
    if (lack) checks_skip(checks, name, "%s", lack);
    if (error) checks_fail_with(checks, name, error);
    return tool;
}

Validation *validation_new(const Problem *problem, const GArray *validators,
                           const JudgeOptions *options, CheckList *checks) {
    Validation *validation = g_new(Validation, 1);
    validation->runnables = g_array_new(FALSE, FALSE, sizeof(Runnable));
    g_array_set_clear_func(validation->runnables, clear_runnable);
    for (guint i = 0; i < validators->len; i++) {
        const InputValidator *validator = &g_array_index(validators, InputValidator, i);
        Executable *tool = tool_of(problem, validator, options, checks);
        if (!tool) continue;
        const Runnable runnable = {validator, tool, executable_cache_key(tool)};
        g_array_append_val(validation->runnables, runnable);
    }
    return validation;
}

Validation *validation_of_inputs(const Problem *problem, const JudgeOptions *options,
                                 GError **error) {
    g_autoptr(CheckList) checks = checks_new(problem->id);
    g_autoptr(Validation) validation =
        validation_new(problem, problem->validators, options, checks);
    for (guint i = 0; i < checks->items->len; i++) {
        const Check *check = checks_at(checks, i);
        if (check->state != CHECK_FAILED)
            observer_warn(options->observer, "%s is not run: %s", check->name, check->message);
    }
    const Check *failure = checks_first_failure(checks);
    if (!failure) return g_steal_pointer(&validation);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", failure->name, failure->message);
    return NULL;
}

void validation_free(Validation *validation) {
    if (!validation) return;
    g_array_unref(validation->runnables);
    g_free(validation);
}

guint validation_count(const Validation *validation) { return validation->runnables->len; }

static const Runnable *runnable_at(const Validation *validation, guint index) {
    return &g_array_index(validation->runnables, Runnable, index);
}

Executable *validation_program(const Validation *validation, guint index) {
    return runnable_at(validation, index)->tool;
}

/* ---- Validating */

static bool is_for(const InputValidator *validator, const TestCase *test) {
    return validator->style != VALIDATOR_ON_FILE ||
           (test && test->recipe && g_strcmp0(test->recipe->validator, validator->name) == 0);
}

static GStrv flags_for(const InputValidator *validator, const TestCase *test) {
    if (!test || validator->style == VALIDATOR_CHECKTESTDATA) return NULL;
    if (validator->style == VALIDATOR_ON_FILE) return test->recipe->validator_arguments;
    if (!test->flags_by_validator) return test->validator_flags;
    g_autofree char *stem = g_strndup(validator->name, strcspn(validator->name, "."));
    GStrv flags = g_hash_table_lookup(test->flags_by_validator, validator->name);
    return flags ? flags : g_hash_table_lookup(test->flags_by_validator, stem);
}

/* An ICPC validator gets the test's arguments and files too, as the submission does. */
static GStrv arguments_for(const InputValidator *validator, const TestCase *test) {
    GStrv flags = flags_for(validator, test);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    if (flags) g_strv_builder_addv(arguments, (const char **)flags);
    if (test && test->arguments && validator->style == VALIDATOR_ICPC)
        g_strv_builder_addv(arguments, (const char **)test->arguments);
    return g_strv_builder_end(arguments);
}

static const char *variable_for(const TestCase *test) {
    return test && test->recipe && test->recipe->validator_variable
               ? test->recipe->validator_variable
               : "";
}

void validation_add_key(const Validation *validation, const TestCase *test, GChecksum *key) {
    g_auto(TestData) data = {0};
    if (test_data_describe(test, &data, NULL)) add_files_to_key(key, data.files);
    for (guint i = 0; i < validation_count(validation); i++) {
        const Runnable *runnable = runnable_at(validation, i);
        if (!is_for(runnable->validator, test)) continue;
        g_auto(GStrv) arguments = arguments_for(runnable->validator, test);
        digest_add_text(key, runnable->key.hex);
        digest_add_text(key, variable_for(test));
        digest_add_words(key, (const char *const *)arguments);
        add_files_to_key(key, runnable->validator->files);
    }
}

static bool accepted(const InputValidator *validator, const Run *run, GError **error) {
    if (calls_it_valid(validator->style, run)) return true;
    g_autofree char *end = run_describe_end(run);
    g_autofree char *printed =
        g_strndup(bytes_start(run->output), MIN(g_bytes_get_size(run->output), ERRORS_SIZE));
    const char *said = *run->errors ? run->errors : printed;
    g_autofree char *words = !*said                        ? NULL
                             : strstr(said, "Traceback (") ? last_complaint(said)
                                                           : first_complaint(said);
    const bool never_ran =
        run->end == RUN_EXITED && (run->code == CANNOT_EXECUTE || run->code == NOT_FOUND);
    return FAIL(error, never_ran ? STATUS_JURY_FAULT : STATUS_WRONG, "%s %s (%s)%s%s",
                validator->name, never_ran ? "cannot start" : "rejects it", end, words ? ": " : "",
                words ? words : "");
}

static bool check(const Validation *validation, const TestCase *test, GBytes *input, bool is_cached,
                  GError **error) {
    g_auto(TestData) data = {0};
    if (test && !test_data_describe(test, &data, error)) return false;
    for (guint i = 0; i < validation_count(validation); i++) {
        const InputValidator *validator = runnable_at(validation, i)->validator;
        if (!is_for(validator, test)) continue;
        g_auto(GStrv) arguments = arguments_for(validator, test);
        RunInputs inputs = {
            .input = input,
            .arguments = (const char *const *)arguments,
            .files = {{validator->style == VALIDATOR_ON_FILE ? VALIDATED_FILE : NULL, input, NULL}},
            .copies = validator->files ? validator->files : data.files};
        g_strlcpy(inputs.variable, variable_for(test), sizeof inputs.variable);
        g_auto(Run) run = {0};
        if (!(is_cached ? execute_cached : execute)(validation_program(validation, i), &inputs,
                                                    &run, error) ||
            !accepted(validator, &run, error))
            return false;
    }
    return true;
}

bool validation_check(const Validation *validation, const TestCase *test, GBytes *input,
                      GError **error) {
    return check(validation, test, input, true, error);
}

bool validation_check_once(const Validation *validation, const TestCase *test, GBytes *input,
                           GError **error) {
    return check(validation, test, input, false, error);
}

bool validation_check_answer(const Validation *validation, const TestCase *test, GBytes *input,
                             GBytes *answer, GError **error) {
    static const char input_name[] = "testcase.in";
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, input_name);
    if (test->answer_validator_flags)
        g_strv_builder_addv(builder, (const char **)test->answer_validator_flags);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    const RunInputs inputs = {.input = answer,
                              .arguments = (const char *const *)arguments,
                              .files = {{input_name, input, NULL}}};
    for (guint i = 0; i < validation_count(validation); i++) {
        const Runnable *runnable = runnable_at(validation, i);
        g_auto(Run) run = {0};
        if (!execute_cached(runnable->tool, &inputs, &run, error) ||
            !accepted(runnable->validator, &run, error))
            return false;
    }
    return true;
}

GBytes *validation_ask(const Validation *validation, guint index, const TestCase *test,
                       GBytes *input, const char *option) {
    static const char file_name[] = "report.txt";
    const Runnable *runnable = runnable_at(validation, index);
    GStrv flags = flags_for(runnable->validator, test);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (flags) g_strv_builder_addv(builder, (const char **)flags);
    g_strv_builder_add_many(builder, option, file_name, NULL);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    const RunInputs inputs = {
        .input = input, .arguments = (const char *const *)arguments, .wants_files = true};
    g_auto(Run) run = {0};
    if (!execute_cached(runnable->tool, &inputs, &run, NULL) ||
        !calls_it_valid(runnable->validator->style, &run) || !run.made)
        return NULL;
    GBytes *file = file_set_find(run.made, file_name);
    return file ? g_bytes_ref(file) : NULL;
}
