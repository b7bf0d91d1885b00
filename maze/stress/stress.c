#include "maze/stress/stress.h"

#include "maze/checker.h"
#include "maze/spec_problem.h"
#include "maze/stress/feed.h"
#include "maze/stress/smaller.h"
#include "toolkit/base/parallel.h"

/* Shares of the time limit, for shrinking a timeout. A program that hangs is cheap to shrink under
 * the first. One that is only slow must stay over the second, or the result would fail by luck. */
enum { HANG_PERCENT = 10, SLOW_PERCENT = 150 };

typedef struct {
    const Spec *spec;
    const Problem *problem;
    const Checker *checker;
    const Program *program;
    const StressOptions *options;
    MazeBounds bounds;
    int64_t deadline_ms;
    GPtrArray *feeds;
    GAsyncQueue *idle_runners;
    Stress *outcomes; /* of this round, one for each feed */
} Search;

static int64_t now_ms(void) { return g_get_monotonic_time() / 1000; }

void stress_clear(Stress *stress) {
    g_clear_pointer(&stress->failing, g_array_unref);
    g_clear_pointer(&stress->input, g_bytes_unref);
    g_clear_pointer(&stress->evidence, evidence_free);
    attempt_clear(&stress->attempt);
}

static Runner *open_runner(const Search *search, int time_percent) {
    JudgeRules rules = {.problem = search->problem,
                        .checker = search->checker,
                        .limits = search->problem->limits,
                        .translation = search->options->translation};
    rules.limits.time_ms = MAX(1, rules.limits.time_ms * time_percent / 100);
    return runner_new(search->program, rules);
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
    const Search *search = context;
    if (index > 0 && now_ms() >= search->deadline_ms) return true;
    g_autoptr(MazeList) mazes = feed_next(g_ptr_array_index(search->feeds, index));
    if (mazes->len == 0) return true;
    Runner *runner = g_async_queue_try_pop(search->idle_runners);
    if (!runner) runner = open_runner(search, 100);
    Stress *outcome = &search->outcomes[index];
    *outcome = (Stress){.files = 1, .mazes = mazes->len};
    outcome->attempt = try_mazes(search->spec, runner, mazes);
    g_async_queue_push(search->idle_runners, runner);
    if (!verdict_is_failure(outcome->attempt.ruling.verdict)) return true;
    outcome->failing = g_steal_pointer(&mazes);
    return FAIL(error, STATUS_WRONG, "%s", outcome->attempt.ruling.message);
}

static void run_round(Search *search, Stress *stress) {
    g_autofree Stress *outcomes = search->outcomes = g_new0(Stress, feed_count());
    g_autoptr(GError) failure = NULL;
    parallel_run(search->options->jobs, feed_count(), try_feed, search, &failure);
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

static void find_failure(Search *search, Stress *stress) {
    const StressOptions *options = search->options;
    g_autoptr(GPtrArray) feeds = search->feeds =
        g_ptr_array_new_with_free_func((GDestroyNotify)feed_free);
    G_GNUC_UNUSED g_autoptr(GAsyncQueue) runners = search->idle_runners =
        g_async_queue_new_full((GDestroyNotify)runner_free);
    for (guint i = 0; i < feed_count(); i++)
        g_ptr_array_add(feeds, feed_new(i, options->seed, &search->bounds, options->known));
    const int64_t start_ms = now_ms();
    search->deadline_ms = start_ms + options->search_ms;
    do {
        run_round(search, stress);
        stress->search_ms = now_ms() - start_ms;
        const bool is_over = stress->failing || stress->search_ms >= options->search_ms;
        observer_progress(options->observer, "searching",
                          is_over ? options->search_ms : stress->search_ms, options->search_ms);
    } while (!stress->failing && stress->search_ms < options->search_ms);
}

typedef struct {
    const Search *search;
    Runner *runner;
    Solver *solver;
    Verdict verdict;
    int64_t deadline_ms; /* of this pass; none is later than the search's */
} Shrinking;

static ShrinkResult fails_alike(gpointer context, const MazeList *mazes) {
    const Shrinking *shrinking = context;
    const Search *search = shrinking->search;
    const int64_t left_ms = search->deadline_ms - now_ms(), total_ms = search->options->shrink_ms;
    if (now_ms() >= shrinking->deadline_ms) return SHRINK_GIVE_UP;
    for (guint i = 0; i < mazes->len; i++)
        if (!bounds_allow(&search->bounds, shrinking->solver, maze_list_at(mazes, i)))
            return INPUT_PASSES;
    observer_progress(search->options->observer, "shrinking", total_ms - left_ms, total_ms);
    g_auto(Attempt) attempt = try_mazes(search->spec, shrinking->runner, mazes);
    return attempt.ruling.verdict == shrinking->verdict ? INPUT_FAILS : INPUT_PASSES;
}

static Evidence *evidence_of(const Spec *spec, GBytes *input, const Attempt *attempt) {
    return evidence_of_failure(
        spec_check_rules(spec),
        &(Failure){&(TestData){.input = input}, attempt->ruling.verdict, &attempt->run, NULL});
}

/* Leaves `stress` as it was unless the result fails again under the problem's own limits. */
static Shrunk shrink_under(const Search *search, int time_percent, int64_t deadline_ms,
                           Stress *stress) {
    g_autoptr(MazeList) mazes = maze_list_new();
    for (guint i = 0; i < stress->failing->len; i++)
        maze_list_add(mazes, maze_list_at(stress->failing, i));
    g_autoptr(Runner) runner = open_runner(search, time_percent), judge = open_runner(search, 100);
    g_autoptr(Solver) solver = solver_new();
    Shrinking shrinking = {search, runner, solver, stress->attempt.ruling.verdict, deadline_ms};
    g_autoptr(GBytes) input = file_of(mazes, search->spec->variant);
    g_autoptr(Evidence) evidence = evidence_of(search->spec, input, &stress->attempt);
    const bool is_minimal = shrink(mazes, (guint)evidence->maze, fails_alike, &shrinking);
    /* No small maze makes a program slow. */
    const bool can_go_on = is_minimal && mazes->len == 1 && time_percent != SLOW_PERCENT;
    const bool is_cut_short = can_go_on && !find_smaller(maze_list_at(mazes, 0), &search->bounds,
                                                         fails_alike, &shrinking);
    g_auto(Attempt) attempt = try_mazes(search->spec, judge, mazes);
    if (attempt.ruling.verdict != stress->attempt.ruling.verdict) return SHRUNK_UNSTEADY;
    stress_clear(stress);
    stress->failing = g_steal_pointer(&mazes);
    stress->attempt = attempt;
    attempt = (Attempt){0};
    if (is_cut_short) return SHRUNK_LOCALLY;
    return is_minimal ? SHRUNK_MINIMAL : SHRUNK_OUT_OF_TIME;
}

/* A timeout may take two passes, which share the time. */
static Shrunk shrink_failure(Search *search, Stress *stress) {
    const int64_t end_ms = search->deadline_ms = now_ms() + search->options->shrink_ms;
    if (stress->attempt.ruling.verdict != VERDICT_TLE)
        return shrink_under(search, 100, end_ms, stress);
    Shrunk shrunk =
        shrink_under(search, HANG_PERCENT, end_ms - search->options->shrink_ms / 2, stress);
    if (shrunk == SHRUNK_OUT_OF_TIME && now_ms() < end_ms)
        shrunk = shrink_under(search, HANG_PERCENT, end_ms, stress);
    return shrunk == SHRUNK_UNSTEADY ? shrink_under(search, SLOW_PERCENT, end_ms, stress) : shrunk;
}

bool stress_run(const Spec *spec, const Program *program, const StressOptions *options,
                Stress *stress, GError **error) {
    g_autoptr(Problem) problem = problem_without_tests(spec);
    g_autoptr(Checker) checker = maze_checker_new(spec_check_rules(spec));
    Search search = {.spec = spec,
                     .problem = problem,
                     .checker = checker,
                     .program = program,
                     .options = options};
    search.bounds = options->group ? (MazeBounds){options->group->limits, options->group->require}
                                   : (MazeBounds){.limits = spec->limits.mazes};
    find_failure(&search, stress);
    if (options->group && stress->files == 0)
        return FAIL(
            error, STATUS_UNABLE,
            "no maze that was drawn fits the group '%s'; raise --time, or put one in pinned/",
            options->group->name);
    if (!stress->failing) return true;
    if (stress->attempt.ruling.verdict == VERDICT_JE)
        return FAIL(error, STATUS_JURY_FAULT, "%s", stress->attempt.ruling.message);
    stress->shrunk = shrink_failure(&search, stress);
    observer_progress(options->observer, "shrinking", options->shrink_ms, options->shrink_ms);
    stress->input = file_of(stress->failing, spec->variant);
    stress->evidence = evidence_of(spec, stress->input, &stress->attempt);
    return true;
}
