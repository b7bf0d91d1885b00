#include "toolkit/generate/validation.h"

#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/icpc_dialect.h"

#define CHECKTESTDATA "checktestdata"

/* The ICPC format's code for a valid input, and the shell's two for a program that cannot start. */
enum { ICPC_VALID = 42, CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

typedef struct {
    const InputValidator *validator;
    Executable *tool;
} Runnable;

struct Validation {
    GArray *runnables; /* of Runnable */
};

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
                           const JudgeOptions *judging, CheckList *checks) {
    Validation *validation = g_new(Validation, 1);
    validation->runnables = g_array_new(FALSE, FALSE, sizeof(Runnable));
    g_array_set_clear_func(validation->runnables, clear_runnable);
    for (guint i = 0; i < validators->len; i++) {
        const InputValidator *validator = &g_array_index(validators, InputValidator, i);
        const Runnable runnable = {validator, tool_of(problem, validator, judging, checks)};
        if (runnable.tool) g_array_append_val(validation->runnables, runnable);
    }
    return validation;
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

static GStrv flags_for(const InputValidator *validator, const TestCase *test) {
    if (validator->style == VALIDATOR_CHECKTESTDATA) return NULL;
    if (!test->flags_by_validator) return test->validator_flags;
    g_autofree char *stem = g_strndup(validator->name, strcspn(validator->name, "."));
    GStrv flags = g_hash_table_lookup(test->flags_by_validator, validator->name);
    return flags ? flags : g_hash_table_lookup(test->flags_by_validator, stem);
}

static bool validate(const Runnable *runnable, const TestCase *test, const RunInputs *inputs,
                     GError **error) {
    const InputValidator *validator = runnable->validator;
    g_auto(Run) run = {0};
    if (!execute_cached(runnable->tool, inputs, &run, error)) return false;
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

bool validation_check(const Validation *validation, const TestCase *test, GBytes *input,
                      GError **error) {
    for (guint i = 0; i < validation_count(validation); i++) {
        const Runnable *runnable = runnable_at(validation, i);
        const RunInputs inputs = {
            .input = input, .arguments = (const char *const *)flags_for(runnable->validator, test)};
        if (!validate(runnable, test, &inputs, error)) return false;
    }
    return true;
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
    for (guint i = 0; i < validation_count(validation); i++)
        if (!validate(runnable_at(validation, i), test, &inputs, error)) return false;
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
