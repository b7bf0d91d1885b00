#include "verify/stress/stress.h"

#include "base/parallel.h"
#include "package/maze/checker.h"
#include "package/maze/spec_problem.h"
#include "verify/stress/feed.h"
#include "verify/stress/shrink.h"

/* Shares of the time limit, for shrinking a timeout. A program that hangs is cheap to shrink under
 * the first. One that is only slow must stay over the second, or the result would fail by luck. */
enum { HANG_PERCENT = 10, SLOW_PERCENT = 150 };

typedef struct {
    const Spec *spec;
    const Problem *problem;
    const Program *program;
    const StressOptions *options;
    int64_t deadline_ms;
    GPtrArray *feeds;
    GAsyncQueue *idle_runners;
    Stress *outcomes; /* of this round, one for each feed */
} Hunt;

static int64_t now_ms(void) { return g_get_monotonic_time() / 1000; }

void stress_clear(Stress *stress) {
    g_clear_pointer(&stress->failing, g_array_unref);
    g_clear_pointer(&stress->input, g_bytes_unref);
    g_clear_pointer(&stress->evidence, evidence_free);
    attempt_clear(&stress->attempt);
}

static Runner *open_runner(const Hunt *hunt, int time_percent) {
    JudgeRules rules = {hunt->problem, hunt->problem->limits, 0};
    rules.limits.time_ms = MAX(1, rules.limits.time_ms * time_percent / 100);
    return runner_new(hunt->program, rules);
}

static GBytes *file_of(const MazeList *mazes, const Variant *variant) {
    g_auto(Text) text = {0};
    maze_list_write(mazes, variant, &text);
    return g_bytes_new(text.bytes, text.length);
}

/* A file whose right answer would break the output limit is no fair test. */
static bool is_fair(const Spec *spec, const MazeList *mazes) {
    g_autoptr(Solver) solver = solver_new();
    g_auto(Text) answer = {0};
    return maze_list_answer(mazes, spec->variant, solver, &answer, NULL) &&
           (int64_t)answer.length <= spec->limits.output_bytes;
}

/* The verdict is VERDICT_SKIPPED if the file proves nothing. */
static Attempt try_mazes(const Spec *spec, Runner *runner, const MazeList *mazes) {
    g_autoptr(GBytes) input = file_of(mazes, spec->variant);
    Attempt attempt = runner_try(runner, &(TestData){.input = input});
    if (attempt.ruling.verdict != VERDICT_AC && !is_fair(spec, mazes))
        attempt.ruling.verdict = VERDICT_SKIPPED;
    return attempt;
}

/* A failure ends the round as an error would, so the first feed's wins whatever the timing. */
static bool try_feed(gpointer context, guint index, GError **error) {
    const Hunt *hunt = context;
    if (index > 0 && now_ms() >= hunt->deadline_ms) return true;
    g_autoptr(MazeList) mazes = feed_next(g_ptr_array_index(hunt->feeds, index));
    if (mazes->len == 0) return true;
    Runner *runner = g_async_queue_try_pop(hunt->idle_runners);
    if (!runner) runner = open_runner(hunt, 100);
    Stress *outcome = &hunt->outcomes[index];
    *outcome = (Stress){.files = 1, .mazes = mazes->len};
    outcome->attempt = try_mazes(hunt->spec, runner, mazes);
    g_async_queue_push(hunt->idle_runners, runner);
    if (!verdict_is_failure(outcome->attempt.ruling.verdict)) return true;
    outcome->failing = g_steal_pointer(&mazes);
    return FAIL(error, STATUS_WRONG, "%s", outcome->attempt.ruling.message);
}

static void play_round(Hunt *hunt, Stress *stress) {
    g_autofree Stress *outcomes = hunt->outcomes = g_new0(Stress, feed_count());
    g_autoptr(GError) failure = NULL;
    parallel_run(hunt->options->jobs, feed_count(), try_feed, hunt, &failure);
    for (guint i = 0; i < feed_count(); i++) {
        if (!stress->failing) {
            stress->files += outcomes[i].files;
            stress->mazes += outcomes[i].mazes;
        }
        if (!stress->failing && outcomes[i].failing) {
            stress->failing = outcomes[i].failing;
            stress->attempt = outcomes[i].attempt;
        } else stress_clear(&outcomes[i]);
    }
}

static void find_failure(Hunt *hunt, Stress *stress) {
    const StressOptions *options = hunt->options;
    g_autoptr(GPtrArray) feeds = hunt->feeds =
        g_ptr_array_new_with_free_func((GDestroyNotify)feed_free);
    G_GNUC_UNUSED g_autoptr(GAsyncQueue) runners = hunt->idle_runners =
        g_async_queue_new_full((GDestroyNotify)runner_free);
    for (guint i = 0; i < feed_count(); i++)
        g_ptr_array_add(feeds,
                        feed_new(i, options->seed, hunt->spec->limits.mazes, options->known));
    const int64_t start_ms = now_ms();
    hunt->deadline_ms = start_ms + options->search_ms;
    do {
        play_round(hunt, stress);
        stress->search_ms = now_ms() - start_ms;
        const bool is_over = stress->failing || stress->search_ms >= options->search_ms;
        observer_progress(options->observer, "searching",
                          is_over ? options->search_ms : stress->search_ms, options->search_ms);
    } while (!stress->failing && stress->search_ms < options->search_ms);
}

typedef struct {
    const Hunt *hunt;
    Runner *runner;
    Verdict verdict;
} Shrinking;

static ShrinkResult fails_alike(gpointer context, const MazeList *mazes) {
    const Shrinking *shrinking = context;
    const Hunt *hunt = shrinking->hunt;
    const int64_t left_ms = hunt->deadline_ms - now_ms(), total_ms = hunt->options->shrink_ms;
    if (left_ms <= 0) return SHRINK_GIVE_UP;
    observer_progress(hunt->options->observer, "shrinking", total_ms - left_ms, total_ms);
    g_auto(Attempt) attempt = try_mazes(hunt->spec, shrinking->runner, mazes);
    return attempt.ruling.verdict == shrinking->verdict ? INPUT_FAILS : INPUT_PASSES;
}

/* Leaves `stress` as it was unless the result fails again under the problem's own limits. */
static Shrunk shrink_under(const Hunt *hunt, int time_percent, Stress *stress) {
    g_autoptr(MazeList) mazes = maze_list_new();
    for (guint i = 0; i < stress->failing->len; i++)
        maze_list_add(mazes, maze_list_at(stress->failing, i));
    g_autoptr(Runner) runner = open_runner(hunt, time_percent), judge = open_runner(hunt, 100);
    Shrinking shrinking = {hunt, runner, stress->attempt.ruling.verdict};
    g_autoptr(GBytes) input = file_of(mazes, hunt->spec->variant);
    g_autoptr(Evidence) evidence =
        evidence_gather(spec_check_rules(hunt->spec), input, stress->attempt.run.output);
    const bool is_minimal = shrink(mazes, (guint)evidence->maze, fails_alike, &shrinking);
    g_auto(Attempt) attempt = try_mazes(hunt->spec, judge, mazes);
    if (attempt.ruling.verdict != stress->attempt.ruling.verdict) return SHRUNK_UNSTEADY;
    stress_clear(stress);
    stress->failing = g_steal_pointer(&mazes);
    stress->attempt = attempt;
    attempt = (Attempt){0};
    return is_minimal ? SHRUNK_MINIMAL : SHRUNK_OUT_OF_TIME;
}

static Shrunk shrink_failure(Hunt *hunt, Stress *stress) {
    hunt->deadline_ms = now_ms() + hunt->options->shrink_ms;
    if (stress->attempt.ruling.verdict != VERDICT_TLE) return shrink_under(hunt, 100, stress);
    const Shrunk shrunk = shrink_under(hunt, HANG_PERCENT, stress);
    if (shrunk != SHRUNK_UNSTEADY) return shrunk;
    hunt->deadline_ms = now_ms() + hunt->options->shrink_ms;
    return shrink_under(hunt, SLOW_PERCENT, stress);
}

bool stress_run(const Spec *spec, const Program *program, const StressOptions *options,
                Stress *stress, GError **error) {
    g_autoptr(Problem) problem =
        maze_problem_new(spec->id, spec->id, spec_check_rules(spec), spec_judge_limits(spec));
    Hunt hunt = {.spec = spec, .problem = problem, .program = program, .options = options};
    find_failure(&hunt, stress);
    if (!stress->failing) return true;
    if (stress->attempt.ruling.verdict == VERDICT_JE)
        return FAIL(error, STATUS_JURY_FAULT, "%s", stress->attempt.ruling.message);
    stress->shrunk = shrink_failure(&hunt, stress);
    observer_progress(options->observer, "shrinking", options->shrink_ms, options->shrink_ms);
    stress->input = file_of(stress->failing, spec->variant);
    stress->evidence =
        evidence_gather(spec_check_rules(spec), stress->input, stress->attempt.run.output);
    return true;
}
