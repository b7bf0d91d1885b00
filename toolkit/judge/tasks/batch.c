/* A batch task: the program reads the input, writes an output, and the checker rules on that. */
#include "toolkit/judge/tasks/task_type.h"

/* Puts the file in the place of what was printed. Gives a hint if there is none. */
static char *take_output_file(const Problem *problem, Run *run) {
    GBytes *written = file_set_find(run->made, problem->output_file);
    if (!written && problem->also_uses_streams) return NULL;
    g_autoptr(GBytes) printed = run->output;
    run->output = written ? g_bytes_ref(written) : g_bytes_new_static("", 0);
    if (written) return NULL;
    return g_strdup_printf("it wrote no file %s%s", problem->output_file,
                           g_bytes_get_size(printed) ? ", and standard output is not read" : "");
}

static bool is_given(const TestData *test, const char *base_name) {
    for (guint i = 0; test->files && i < test->files->len; i++)
        if (g_str_has_suffix(file_set_at(test->files, i)->name, base_name)) return true;
    return false;
}

/* `hint` is set if the program seems to have answered in the wrong place. */
static bool run_on(const Contender *contender, const TestData *test, Run *run, char **hint,
                   GError **error) {
    const Problem *problem = contender->rules.problem;
    const Translation *translation = contender->rules.translation;
    g_autoptr(GBytes) translated =
        translation ? translation->input(translation, test->input) : NULL;
    RunInputs inputs = {.input = translation ? translated : test->input,
                        .arguments = test->arguments,
                        .copies = test->files,
                        .wants_files = !translation && problem->output_file};
    if (!translation && problem->input_file) {
        inputs.files[0] = (LentFile){problem->input_file, .bytes = test->input};
        if (!problem->also_uses_streams) inputs.input = NULL;
    }
    if (!execute(contender->executable, &inputs, run, error)) return false;
    if (inputs.wants_files) *hint = take_output_file(problem, run);
    else if (run->written_file && g_bytes_get_size(run->output) == 0 &&
             !is_given(test, run->written_file))
        *hint = g_strdup_printf(
            "it printed nothing but wrote the file %.60s; answer on standard output",
            run->written_file);
    if (translation) {
        g_autoptr(GBytes) printed = run->output;
        run->output = translation->output(translation, translated, printed);
    }
    return true;
}

Attempt batch_pass(const Contender *contender, const TestData *test, Run *reply) {
    Attempt attempt = {0};
    g_autofree char *hint = NULL;
    g_autoptr(GError) error = NULL;
    if (!run_on(contender, test, &attempt.run, &hint, &error)) return attempt_not_started(error);
    const Ruling ruling = rule_on_output(&contender->rules, test, attempt.run.output,
                                         rule_on_end(contender, &attempt.run), reply);
    const bool is_explained =
        hint && (ruling.verdict == VERDICT_WA || ruling.verdict == VERDICT_RE);
    attempt.ruling =
        is_explained ? ruling_of(ruling.verdict, "%.130s (%s)", ruling.message, hint) : ruling;
    attempt.ruling.award = ruling.award;
    return attempt;
}

static Attempt attempt(const Contender *contender, const TestData *test) {
    return batch_pass(contender, test, NULL);
}

const TaskType batch_task = {"batch", attempt};
