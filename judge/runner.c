#include "judge/runner.h"

#include <inttypes.h>

#include "judge/language/compilation.h"
#include "judge/language/toolchain.h"

/* How much longer than its CPU time a program may take by the clock. */
enum { WALL_SLACK_MS = 1000 };

struct Runner {
    const Program *program;
    JudgeRules rules;
    RunLimits limits;
    Sandbox *sandbox;
};

Runner *runner_new(const Program *program, JudgeRules rules) {
    const int64_t stop_ms =
        problem_time_limit(rules.problem, program->language, rules.limits.time_ms) *
        MAX(rules.patience_percent, 100) / 100;
    const RunLimits limits = {.cpu_ms = stop_ms,
                              .wall_ms = stop_ms + WALL_SLACK_MS,
                              .memory_bytes = rules.limits.memory_bytes,
                              .output_bytes = rules.limits.output_bytes};
    Runner *runner = g_new(Runner, 1);
    *runner = (Runner){program, rules, limits, compilation_sandbox(program, limits)};
    return runner;
}

void runner_free(Runner *runner) {
    if (!runner) return;
    sandbox_free(runner->sandbox);
    g_free(runner);
}

void attempt_clear(Attempt *attempt) { run_clear(&attempt->run); }

static Ruling over_size(Verdict verdict, const char *what, int64_t bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB"};
    size_t unit = 0;
    for (; unit + 1 < G_N_ELEMENTS(units) && bytes % 1024 == 0; unit++) bytes /= 1024;
    return ruling_of(verdict, "over the %s limit of %" PRId64 " %s", what, bytes, units[unit]);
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
    return !run_succeeded(run) && language->out_of_memory &&
           pattern_search(language->out_of_memory, run->errors, strlen(run->errors)) ==
               PATTERN_FOUND;
}

/* AC if the program ended well and within its limits, whatever it printed. */
static Ruling rule_on_end(const Run *run, const Runner *runner) {
    const Language *language = runner->program->language;
    const JudgeLimits limits = runner->rules.limits;
    const int64_t time_ms = problem_time_limit(runner->rules.problem, language, limits.time_ms);
    if (run->end == RUN_OUT_OF_OUTPUT) return over_size(VERDICT_OLE, "output", limits.output_bytes);
    if (ran_out_of_memory(run, language))
        return over_size(VERDICT_MLE, "memory", limits.memory_bytes);
    if (run->cpu_ms > time_ms)
        return ruling_of(VERDICT_TLE, "over the time limit of %" PRId64 " ms", time_ms);
    if (run->end == RUN_OUT_OF_WALL_TIME)
        return ruling_of(VERDICT_TLE,
                         "over the wall time limit of %" PRId64 " ms, asleep or waiting",
                         runner->limits.wall_ms);
    if (run->end == RUN_OUT_OF_SCRATCH)
        return ruling_of(VERDICT_OLE, "wrote too much to its scratch folder");
    return run_succeeded(run) ? (Ruling){.verdict = VERDICT_AC}
                              : rule_on_crash(run, runner->program);
}

/* How the run ended outranks what it printed, and a fault of the jury outranks both. */
static Ruling rule_on_output(const Checker *checker, const TestData *test, GBytes *output,
                             Ruling end) {
    if (end.verdict != VERDICT_AC && !checker->kind->validates_tests) return end;
    const Ruling checked = checker->kind->check(checker, test, output);
    return end.verdict == VERDICT_AC || checked.verdict == VERDICT_JE ? checked : end;
}

Attempt runner_try(Runner *runner, const TestData *test) {
    Run run = {0};
    g_autoptr(GError) error = NULL;
    if (!sandbox_run(runner->sandbox, test->input, &run, &error))
        return (Attempt){ruling_of(VERDICT_JE, "%s", error->message),
                         {RUN_NOT_STARTED, .output = g_bytes_new("", 0), .errors = g_strdup("")}};
    const Ruling end = rule_on_end(&run, runner);
    return (Attempt){rule_on_output(runner->rules.problem->checker, test, run.output, end), run};
}

Attempt attempt_of_output(JudgeRules rules, const TestData *test, GBytes *output) {
    const bool is_long = (int64_t)g_bytes_get_size(output) > rules.limits.output_bytes;
    const Ruling end = is_long ? over_size(VERDICT_OLE, "output", rules.limits.output_bytes)
                               : (Ruling){.verdict = VERDICT_AC};
    return (Attempt){rule_on_output(rules.problem->checker, test, output, end),
                     {.end = is_long ? RUN_OUT_OF_OUTPUT : RUN_EXITED,
                      .output = g_bytes_ref(output),
                      .errors = g_strdup("")}};
}
