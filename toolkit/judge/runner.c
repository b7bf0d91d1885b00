#include "toolkit/judge/runner.h"

#include <inttypes.h>

#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/included.h"
#include "toolkit/run/language/toolchain.h"

/* How much longer than its CPU time a program may take by the clock. */
enum { WALL_SLACK_MS = 1000 };

struct Runner {
    const Program *program;
    JudgeRules rules;
    RunLimits limits;
    Sandbox *sandbox;
    FileSet *data_files; /* in the working folder of each run */
};

/* The file that the program is to answer in; NULL for standard output. */
static const char *output_file(const Runner *runner) {
    return runner->rules.translation ? NULL : runner->rules.problem->output_file;
}

Runner *runner_new(const Program *program, JudgeRules rules) {
    const int64_t stop_ms =
        problem_time_limit(rules.problem, program->language, rules.limits.time_ms) *
        MAX(rules.patience_percent, 100) / 100;
    const RunLimits limits = {.cpu_ms = stop_ms,
                              .wall_ms = stop_ms + WALL_SLACK_MS,
                              .memory_bytes = rules.limits.memory_bytes,
                              .output_bytes = rules.limits.output_bytes};
    Runner *runner = g_new(Runner, 1);
    *runner = (Runner){program, rules, limits, compilation_sandbox(program, limits),
                       included_data_files(rules.problem->source_rules.include_folder, program)};
    sandbox_set_working_files(runner->sandbox, runner->data_files);
    if (output_file(runner)) sandbox_add_room(runner->sandbox, limits.output_bytes);
    return runner;
}

void runner_free(Runner *runner) {
    if (!runner) return;
    sandbox_free(runner->sandbox);
    g_ptr_array_unref(runner->data_files);
    g_free(runner);
}

void attempt_clear(Attempt *attempt) { run_clear(&attempt->run); }

static Ruling over_size(Verdict verdict, const char *what, int64_t bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB"};
    size_t unit = 0;
    for (; unit + 1 < G_N_ELEMENTS(units) && bytes % 1024 == 0; unit++) bytes /= 1024;
    return ruling_of(verdict, "over the %s limit of %" PRId64 " %s", what, bytes, units[unit]);
}

static Ruling over_time(int64_t allowed_ms, int64_t stated_ms, const Language *language) {
    if (allowed_ms == stated_ms)
        return ruling_of(VERDICT_TLE, "over the time limit of %" PRId64 " ms", allowed_ms);
    return ruling_of(VERDICT_TLE,
                     "over the time limit of %" PRId64 " ms (%" PRId64 " ms x %s for %s)",
                     allowed_ms, stated_ms, score_text((double)language->time_percent / 100).text,
                     language->name);
}

/* The last line that is not indented names the exception, in C++, Java and Python alike. */
static char *last_words(const char *errors) {
    const char *found = "";
    for (const char *line = errors; *line; line++)
        if ((line == errors || line[-1] == '\n') && !g_ascii_isspace(*line)) found = line;
    return g_strndup(found, strcspn(found, "\r\n"));
}

static Ruling rule_on_crash(const Run *run, const Program *program) {
    g_autoptr(GError) error = NULL;
    if (!toolchain_check(program->language, program->isolation, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    g_autofree char *end = run_describe_end(run);
    g_autofree char *words = last_words(run->errors);
    return ruling_of(VERDICT_RE, "%s%s%s", end, *words ? ": " : "", words);
}

static bool ran_out_of_memory(const Run *run, const Language *language) {
    if (run->end == RUN_OUT_OF_MEMORY) return true;
    if (run_succeeded(run)) return false;
    return run->was_refused_memory ||
           (language->out_of_memory && pattern_search(language->out_of_memory, run->errors,
                                                      strlen(run->errors)) == PATTERN_FOUND);
}

/* A run may be given extra time to show a margin. What it does then must not change its verdict. */
static bool used_extra_time(const Run *run, const Runner *runner, int64_t time_ms) {
    return runner->rules.patience_percent > NARROW_PERCENT &&
           run->cpu_ms * 100 > time_ms * NARROW_PERCENT;
}

/* AC if the program ended well and within its limits, whatever it printed. */
static Ruling rule_on_end(const Run *run, const Runner *runner) {
    const Language *language = runner->program->language;
    const JudgeLimits limits = runner->rules.limits;
    const int64_t time_ms = problem_time_limit(runner->rules.problem, language, limits.time_ms);
    g_autofree char *trouble = run_describe_machine_trouble(run);
    if (trouble && run->cpu_ms <= time_ms) return ruling_of(VERDICT_JE, "%s", trouble);
    if (used_extra_time(run, runner, time_ms)) return over_time(time_ms, limits.time_ms, language);
    if (run->end == RUN_OUT_OF_OUTPUT) return over_size(VERDICT_OLE, "output", limits.output_bytes);
    if (ran_out_of_memory(run, language))
        return over_size(VERDICT_MLE, "memory", limits.memory_bytes);
    if (run->cpu_ms > time_ms) return over_time(time_ms, limits.time_ms, language);
    if (run->end == RUN_OUT_OF_WALL_TIME)
        return ruling_of(VERDICT_TLE,
                         "over the wall time limit of %" PRId64 " ms, asleep or waiting",
                         runner->limits.wall_ms);
    if (run->end == RUN_OUT_OF_SCRATCH)
        return ruling_of(VERDICT_OLE, "wrote too much to its scratch folder");
    return run_succeeded(run) ? (Ruling){.verdict = VERDICT_AC}
                              : rule_on_crash(run, runner->program);
}

/* A problem without points has no use for a part of them. */
static Ruling whole_or_nothing(const Problem *problem, Ruling ruling) {
    if (problem->is_scored || ruling.verdict != VERDICT_AC || ruling.award.kind != AWARD_FRACTION)
        return ruling;
    return ruling_of(VERDICT_WA, "only partly right (%g)%s%s", ruling.award.value,
                     *ruling.message ? ": " : "", ruling.message);
}

/* How the run ended outranks what it printed, and a fault of the jury outranks both. */
static Ruling rule_on_output(const JudgeRules *rules, const TestData *test, GBytes *output,
                             Ruling end) {
    const Checker *checker = rules->checker;
    if (end.verdict != VERDICT_AC && !checker->kind->validates_tests) return end;
    const Ruling checked =
        whole_or_nothing(rules->problem, checker->kind->check(checker, test, output));
    return end.verdict == VERDICT_AC || checked.verdict == VERDICT_JE ? checked : end;
}

static Attempt not_started(Ruling ruling) {
    return (Attempt){
        ruling, {RUN_NOT_STARTED, .output = g_bytes_new_static("", 0), .errors = g_strdup("")}};
}

/* An interactor that fails, or that rejects the program while it still runs, has the last word: the
 * program may then crash or hang through no fault of its own. Otherwise its own end comes first,
 * since an interactor takes any early end for a wrong answer. */
static Attempt interact(Runner *runner, const TestData *test) {
    const Problem *problem = runner->rules.problem;
    const Checker *checker = runner->rules.checker;
    Interaction interaction = {0};
    const Ruling by_interactor = whole_or_nothing(
        problem, checker->kind->interact(checker, test, runner->sandbox, &interaction));
    run_clear(&interaction.interactor);
    if (!interaction.program.output) return not_started(by_interactor);
    if (by_interactor.verdict == VERDICT_JE || interaction.program_was_stopped)
        return (Attempt){by_interactor, interaction.program};
    const Ruling end = rule_on_end(&interaction.program, runner);
    return (Attempt){end.verdict == VERDICT_AC ? by_interactor : end, interaction.program};
}

/* Puts the file in the place of what was printed. Sets `hint` if there is none. */
static bool take_output_file(const Runner *runner, Run *run, char **hint, GError **error) {
    g_autoptr(FileSet) made = sandbox_made_files(runner->sandbox, error);
    if (!made) return false;
    GBytes *written = file_set_find(made, output_file(runner));
    if (!written)
        *hint = g_strdup_printf("it wrote no file %s%s", output_file(runner),
                                g_bytes_get_size(run->output) ? ", and standard output is not read"
                                                              : "");
    g_bytes_unref(run->output);
    run->output = written ? g_bytes_ref(written) : g_bytes_new_static("", 0);
    return true;
}

/* `hint` is set if the program seems to have answered in the wrong place. */
static bool run_on(Runner *runner, GBytes *input, Run *run, char **hint, GError **error) {
    const Translation *translation = runner->rules.translation;
    const char *input_file = translation ? NULL : runner->rules.problem->input_file;
    g_autoptr(GBytes) translated = translation ? translation->input(translation, input) : NULL;
    const RunInputs on_stream = {.input = translation ? translated : input};
    const RunInputs in_file = {.files = {{input_file, input}}};
    if (!sandbox_run_with(runner->sandbox, input_file ? &in_file : &on_stream, run, error))
        return false;
    if (output_file(runner)) return take_output_file(runner, run, hint, error);
    if (run->written_file && g_bytes_get_size(run->output) == 0 &&
        !file_set_find(runner->data_files, run->written_file))
        *hint = g_strdup_printf(
            "it printed nothing but wrote the file %.60s; answer on standard output",
            run->written_file);
    if (translation) {
        g_autoptr(GBytes) printed = run->output;
        run->output = translation->output(translation, printed);
    }
    return true;
}

Attempt runner_try(Runner *runner, const TestData *test) {
    if (runner->rules.checker->kind->interact) return interact(runner, test);
    Run run = {0};
    g_autofree char *hint = NULL;
    g_autoptr(GError) error = NULL;
    if (!run_on(runner, test->input, &run, &hint, &error)) {
        run_clear(&run);
        return not_started(ruling_of(VERDICT_JE, "%s", error->message));
    }
    const Ruling ruling =
        rule_on_output(&runner->rules, test, run.output, rule_on_end(&run, runner));
    const bool is_explained =
        hint && (ruling.verdict == VERDICT_WA || ruling.verdict == VERDICT_RE);
    return (Attempt){is_explained ? ruling_of(ruling.verdict, "%.130s (%s)", ruling.message, hint)
                                  : ruling,
                     run};
}

Attempt attempt_of_output(JudgeRules rules, const TestData *test, GBytes *output) {
    const bool is_long = (int64_t)g_bytes_get_size(output) > rules.limits.output_bytes;
    const Ruling end = is_long ? over_size(VERDICT_OLE, "output", rules.limits.output_bytes)
                               : (Ruling){.verdict = VERDICT_AC};
    return (Attempt){rule_on_output(&rules, test, output, end),
                     {.end = is_long ? RUN_OUT_OF_OUTPUT : RUN_EXITED,
                      .output = g_bytes_ref(output),
                      .errors = g_strdup("")}};
}
