#include "toolkit/verify/stress/stress.h"

#include "toolkit/base/parallel.h"
#include "toolkit/judge/test_files.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/verify/trial.h"

/* Shares of the time limit, for shrinking a timeout. A program that hangs is cheap to shrink under
 * the first. One that is only slow must stay over the second, or the result would fail by luck. */
enum { HANG_PERCENT = 10, SLOW_PERCENT = 150 };

/* So many inputs are handed to the cores at a time. */
enum { BATCH_SIZE = 512 };

typedef struct {
    StressInput input; /* kept only if the program failed it */
    Attempt attempt;
    bool was_run;
    int64_t cases;
} Outcome;

typedef struct {
    const PreparedProblem *prepared;
    const StressOptions *options;
    const Program *program;
    const Translation *translation;
    StressSource *source;
    int64_t deadline_ms; /* of the search, and then of shrinking */
    Runner *runner;      /* of the search */
    guint64 first;       /* the number of the batch's first input */
    Outcome *outcomes;   /* of the batch */
} Driver;

static int64_t now_ms(void) { return g_get_monotonic_time() / 1000; }

static GBytes *bytes_ref(GBytes *bytes) { return bytes ? g_bytes_ref(bytes) : NULL; }

StressInput stress_input_copy(const StressInput *input) {
    StressInput copy = *input;
    copy.input = bytes_ref(input->input);
    copy.answer = bytes_ref(input->answer);
    copy.call = g_strdup(input->call);
    return copy;
}

void stress_input_clear(StressInput *input) {
    g_clear_pointer(&input->input, g_bytes_unref);
    g_clear_pointer(&input->answer, g_bytes_unref);
    g_clear_pointer(&input->call, g_free);
}

void stress_clear(Stress *stress) {
    stress_input_clear(&stress->failing);
    attempt_clear(&stress->attempt);
    g_free(stress->finding.size);
    g_free(stress->finding.expected);
    g_free(stress->finding.found);
    json_decref(stress->finding.details);
    if (stress->source) stress->source->free(stress->source);
}

static Runner *open_runner(const Driver *driver, int time_percent) {
    JudgeRules rules = {.problem = driver->prepared->problem,
                        .checker = driver->prepared->checker,
                        .limits = driver->prepared->problem->limits,
                        .translation = driver->translation};
    rules.limits.time_ms = MAX(1, rules.limits.time_ms * time_percent / 100);
    return runner_new(driver->program, rules);
}

/* The verdict is VERDICT_SKIPPED if the input proves nothing. */
static Attempt try_input(const Driver *driver, Runner *runner, const StressInput *input) {
    StressSource *source = driver->source;
    g_auto(TestData) test = {.input = g_bytes_ref(input->input),
                             .answer = bytes_ref(input->answer)};
    g_autoptr(GError) error = NULL;
    if (input->model && !test_data_describe(input->model, &test, &error))
        return attempt_not_started(error);
    /* The runner's limit holds, since shrinking a timeout changes that. */
    test.time_ms = 0;
    Attempt attempt = runner_try(runner, &test);
    if (attempt.ruling.verdict != VERDICT_AC && source->is_fair && !source->is_fair(source, input))
        attempt.ruling.verdict = VERDICT_SKIPPED;
    return attempt;
}

static void show_progress(const Driver *driver, const char *task, int64_t total_ms) {
    const int64_t left_ms = CLAMP(driver->deadline_ms - now_ms(), 0, total_ms);
    observer_progress(driver->options->judging->observer, task, total_ms - left_ms, total_ms);
}

/* ---- Searching */

/* A failure ends the batch as an error would, so the first input's wins whatever the timing. */
static bool try_number(gpointer context, guint index, GError **error) {
    const Driver *driver = context;
    g_auto(StressInput) input = {.number = driver->first + index};
    if (input.number > 0 && now_ms() >= driver->deadline_ms) return true;
    show_progress(driver, "searching", driver->options->search_ms);
    if (!driver->source->draw(driver->source, &input, error)) return false;
    if (!input.input) return true;
    Attempt attempt = try_input(driver, driver->runner, &input);
    Outcome *outcome = &driver->outcomes[index];
    *outcome = (Outcome){.was_run = true, .cases = input.cases};
    if (!verdict_is_failure(attempt.ruling.verdict)) {
        attempt_clear(&attempt);
        return true;
    }
    outcome->input = stress_input_copy(&input);
    outcome->attempt = attempt;
    return FAIL(error, STATUS_WRONG, "%s", attempt.ruling.message);
}

static bool run_batch(Driver *driver, Stress *stress, GError **error) {
    g_autofree Outcome *outcomes = driver->outcomes = g_new0(Outcome, BATCH_SIZE);
    g_autoptr(GError) stop = NULL;
    parallel_run(driver->options->judging->jobs, BATCH_SIZE, try_number, driver, &stop);
    const bool has_failed = g_error_matches(stop, PUSHKIT_ERROR, STATUS_WRONG);
    for (Outcome *outcome = outcomes; outcome < outcomes + BATCH_SIZE; outcome++) {
        if (!stress->failing.input) {
            stress->inputs += outcome->was_run;
            stress->cases += outcome->cases;
        }
        if (has_failed && !stress->failing.input && outcome->input.input) {
            stress->failing = outcome->input;
            stress->attempt = outcome->attempt;
        } else {
            stress_input_clear(&outcome->input);
            attempt_clear(&outcome->attempt);
        }
    }
    driver->first += BATCH_SIZE;
    if (!stop || stress->failing.input) return true;
    g_propagate_error(error, g_steal_pointer(&stop));
    return false;
}

static bool search(Driver *driver, Stress *stress, GError **error) {
    const StressOptions *options = driver->options;
    G_GNUC_UNUSED g_autoptr(Runner) runner = driver->runner = open_runner(driver, 100);
    const int64_t start_ms = now_ms();
    driver->deadline_ms = start_ms + options->search_ms;
    bool has_run;
    do has_run = run_batch(driver, stress, error);
    while (has_run && !stress->failing.input && now_ms() < driver->deadline_ms);
    stress->search_ms = now_ms() - start_ms;
    observer_progress(options->judging->observer, "searching", options->search_ms,
                      options->search_ms);
    return has_run;
}

/* ---- Shrinking */

struct Shrinking {
    const Driver *driver;
    Runner *runner;
    int time_percent;
    Verdict verdict;
    int64_t deadline_ms; /* of this pass; none is later than the driver's */
};

bool shrinking_is_over(const Shrinking *shrinking) { return now_ms() >= shrinking->deadline_ms; }

bool shrinking_is_of_slowness(const Shrinking *shrinking) {
    return shrinking->time_percent == SLOW_PERCENT;
}

ShrinkResult shrinking_try(Shrinking *shrinking, const StressInput *candidate) {
    const Driver *driver = shrinking->driver;
    if (shrinking_is_over(shrinking)) return SHRINK_GIVE_UP;
    show_progress(driver, "shrinking", driver->options->shrink_ms);
    g_auto(Attempt) attempt = try_input(driver, shrinking->runner, candidate);
    return attempt.ruling.verdict == shrinking->verdict ? INPUT_FAILS : INPUT_PASSES;
}

/* Leaves `stress` as it was unless the result fails again under the problem's own limits. */
static Shrunk shrink_under(const Driver *driver, int time_percent, int64_t deadline_ms,
                           Stress *stress) {
    g_autoptr(Runner) runner = open_runner(driver, time_percent), judge = open_runner(driver, 100);
    Shrinking shrinking = {driver, runner, time_percent, stress->attempt.ruling.verdict,
                           deadline_ms};
    g_auto(StressInput) input = stress_input_copy(&stress->failing);
    const Shrunk shrunk =
        driver->source->shrink(driver->source, &input, &stress->attempt, &shrinking);
    Attempt attempt = try_input(driver, judge, &input);
    if (attempt.ruling.verdict != shrinking.verdict) {
        attempt_clear(&attempt);
        return SHRUNK_UNSTEADY;
    }
    stress_input_clear(&stress->failing);
    attempt_clear(&stress->attempt);
    stress->failing = stress_input_copy(&input);
    stress->attempt = attempt;
    return shrunk;
}

/* A timeout may take two passes, which share the time. */
static Shrunk shrink_failure(Driver *driver, Stress *stress) {
    const int64_t shrink_ms = driver->options->shrink_ms;
    const int64_t end_ms = driver->deadline_ms = now_ms() + shrink_ms;
    if (stress->attempt.ruling.verdict != VERDICT_TLE)
        return shrink_under(driver, 100, end_ms, stress);
    Shrunk shrunk = shrink_under(driver, HANG_PERCENT, end_ms - shrink_ms / 2, stress);
    if (shrunk == SHRUNK_OUT_OF_TIME && now_ms() < end_ms)
        shrunk = shrink_under(driver, HANG_PERCENT, end_ms, stress);
    return shrunk == SHRUNK_UNSTEADY ? shrink_under(driver, SLOW_PERCENT, end_ms, stress) : shrunk;
}

/* ---- The whole */

char *stress_test_name(const char *submission, GBytes *input) {
    g_autofree char *stem = g_path_get_basename(submission);
    stem[strcspn(stem, ".")] = '\0';
    g_strcanon(stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
    const char *plain = stem + strspn(stem, "-");
    const Digest digest = digest_of_bytes(bytes_start(input), g_bytes_get_size(input));
    return g_strdup_printf("%.24s%s%.8s", plain, *plain ? "-" : "", digest.hex);
}

static Program *compile(const Problem *problem, const JuryProgram *submission,
                        const StressOptions *options, GError **error) {
    g_autoptr(GError) fault = NULL;
    Program *program = trial_compile(problem, submission, options->judging, &fault);
    if (fault && fault->domain == COMPILE_ERROR) {
        g_autofree char *complaint = first_complaint(fault->message);
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: it does not compile: %s",
                    options->submission, complaint);
    } else if (fault) {
        g_propagate_error(error, g_steal_pointer(&fault));
    }
    return program;
}

bool stress_run(const PreparedProblem *prepared, const StressOptions *options, Stress *stress,
                GError **error) {
    g_autoptr(JuryList) list = jury_list_new();
    const Problem *problem = prepared->problem;
    JuryProgram *submission = trial_submission(problem, options->submission, list);
    const StressHooks *hooks = problem->plugin ? problem->plugin->stress : &generated_stress_hooks;
    StressSource *source = stress->source = hooks->open(prepared, options, submission, error);
    g_autoptr(Program) program = source ? compile(problem, submission, options, error) : NULL;
    if (!program) return false;
    Driver driver = {prepared, options, program, submission->translation, .source = source};
    if (!search(&driver, stress, error) ||
        (source->review && !source->review(source, stress->inputs, error)))
        return false;
    if (!stress->failing.input) return true;
    if (stress->attempt.ruling.verdict == VERDICT_JE)
        return FAIL(error, STATUS_JURY_FAULT, "%s", stress->attempt.ruling.message);
    stress->shrunk = shrink_failure(&driver, stress);
    observer_progress(options->judging->observer, "shrinking", options->shrink_ms,
                      options->shrink_ms);
    stress->finding = source->describe(source, &stress->failing, &stress->attempt);
    return true;
}
