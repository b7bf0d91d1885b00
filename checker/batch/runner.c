#include "checker/batch/runner.h"

#include <inttypes.h>

#include "checker/batch/compilation.h"
#include "checker/batch/input_file.h"
#include "checker/batch/toolchain.h"

/* How much longer than its CPU time a program may take by the clock. */
enum { WALL_SLACK_MS = 1000 };

struct Runner {
    const Program *program;
    JudgeRules rules;
    RunLimits limits;
    Box *box;
};

int64_t time_limit_in(const Language *language, JudgeLimits limits) {
    return MAX(limits.time_ms * language->time_percent / 100, 1);
}

Runner *runner_new(const Program *program, JudgeRules rules) {
    const int64_t stop_ms =
        time_limit_in(program->language, rules.limits) * MAX(rules.patience_percent, 100) / 100;
    const RunLimits limits = {.cpu_ms = stop_ms,
                              .wall_ms = stop_ms + WALL_SLACK_MS,
                              .memory_bytes = rules.limits.memory_bytes,
                              .output_bytes = rules.limits.output_bytes};
    Runner *runner = g_new(Runner, 1);
    *runner = (Runner){program, rules, limits, compilation_box(program, limits)};
    return runner;
}

void runner_free(Runner *runner) {
    if (!runner) return;
    box_free(runner->box);
    g_free(runner);
}

void attempt_clear(Attempt *attempt) { run_clear(&attempt->run); }

G_GNUC_PRINTF(3, 4) static void rule(Attempt *attempt, Verdict verdict, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(attempt->message, sizeof attempt->message, format, arguments);
    va_end(arguments);
    for (char *byte = attempt->message; *byte; byte++)
        if (!g_ascii_isprint(*byte)) *byte = g_ascii_isspace(*byte) ? ' ' : '?';
    attempt->verdict = verdict;
}

static void rule_over_size(Attempt *attempt, Verdict verdict, const char *what, int64_t bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB"};
    size_t unit = 0;
    for (; unit + 1 < G_N_ELEMENTS(units) && bytes % 1024 == 0; unit++) bytes /= 1024;
    rule(attempt, verdict, "over the %s limit of %" PRId64 " %s", what, bytes, units[unit]);
}

static Scanner scanner_over(GBytes *bytes) {
    size_t length = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    return scanner_of_bytes(length ? data : "", length);
}

static void rule_on_output(Attempt *attempt, JudgeRules rules, GBytes *input, GBytes *answer) {
    g_auto(Scanner) mazes = scanner_over(input);
    g_auto(Scanner) output = scanner_over(attempt->run.output);
    g_auto(Scanner) jury = scanner_over(answer);
    attempt->finding = check_output(rules.check, &mazes, &output, answer ? &jury : NULL);
    const Finding *finding = &attempt->finding;
    if (finding->input_place.line)
        rule(attempt, VERDICT_JE,
             "the test is malformed at line %" PRId64 ", column %" PRId64 ": %s",
             finding->input_place.line, finding->input_place.column, finding->message);
    else if (finding->outcome == OUTCOME_JURY_FAULT)
        rule(attempt, VERDICT_JE, "%s", finding->message);
    else if (attempt->run.end == RUN_OUT_OF_OUTPUT)
        rule_over_size(attempt, VERDICT_OLE, "output", rules.limits.output_bytes);
    else if (finding->outcome == OUTCOME_REJECTED)
        rule(attempt, VERDICT_WA, "%s", finding->message);
    else attempt->verdict = VERDICT_AC;
}

/* The last line that is not indented names the exception, in C++, Java and Python alike. */
static char *last_words(const char *errors) {
    const char *found = "";
    for (const char *line = errors; *line; line++)
        if ((line == errors || line[-1] == '\n') && !g_ascii_isspace(*line)) found = line;
    return g_strndup(found, strcspn(found, "\r\n"));
}

static void rule_on_crash(Attempt *attempt, const Program *program) {
    g_autoptr(GError) error = NULL;
    g_autofree char *end = run_describe_end(&attempt->run);
    g_autofree char *words = last_words(attempt->run.errors);
    if (!toolchain_check(program->language, program->isolation, &error))
        rule(attempt, VERDICT_JE, "%s", error->message);
    else rule(attempt, VERDICT_RE, "%s%s%s", end, *words ? ": " : "", words);
}

static bool ran_out_of_memory(const Run *run, const Language *language) {
    if (run->end == RUN_OUT_OF_MEMORY) return true;
    return !run_succeeded(run) && language->out_of_memory &&
           pattern_search(language->out_of_memory, run->errors, strlen(run->errors)) ==
               PATTERN_FOUND;
}

/* How the run ended outranks what it printed. */
static void rule_on_end(Attempt *attempt, const Runner *runner) {
    const Run *run = &attempt->run;
    const Language *language = runner->program->language;
    const int64_t time_ms = time_limit_in(language, runner->rules.limits);
    if (ran_out_of_memory(run, language))
        rule_over_size(attempt, VERDICT_MLE, "memory", runner->rules.limits.memory_bytes);
    else if (run->cpu_ms > time_ms)
        rule(attempt, VERDICT_TLE, "over the time limit of %" PRId64 " ms", time_ms);
    else if (run->end == RUN_OUT_OF_WALL_TIME)
        rule(attempt, VERDICT_TLE, "over the wall time limit of %" PRId64 " ms, asleep or waiting",
             runner->limits.wall_ms);
    else if (run->end == RUN_OUT_OF_SCRATCH)
        rule(attempt, VERDICT_OLE, "wrote too much to its scratch folder");
    else if (!run_succeeded(run)) rule_on_crash(attempt, runner->program);
}

Attempt runner_try(Runner *runner, GBytes *input, GBytes *answer) {
    Attempt attempt = {0};
    g_autoptr(GError) error = NULL;
    if (!box_run(runner->box, input, &attempt.run, &error)) {
        attempt.run = (Run){RUN_NOT_STARTED, .output = g_bytes_new("", 0), .errors = g_strdup("")};
        rule(&attempt, VERDICT_JE, "%s", error->message);
        return attempt;
    }
    rule_on_output(&attempt, runner->rules, input, answer);
    if (attempt.verdict == VERDICT_AC || attempt.verdict == VERDICT_WA)
        rule_on_end(&attempt, runner);
    return attempt;
}

Attempt attempt_of_output(JudgeRules rules, GBytes *input, GBytes *answer, GBytes *output) {
    const bool is_long = (int64_t)g_bytes_get_size(output) > rules.limits.output_bytes;
    Attempt attempt = {.run = {.end = is_long ? RUN_OUT_OF_OUTPUT : RUN_EXITED,
                               .output = g_bytes_ref(output),
                               .errors = g_strdup("")}};
    rule_on_output(&attempt, rules, input, answer);
    return attempt;
}
