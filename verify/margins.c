/* How far the time limit stands from the programs that must meet it, and from those that must not.
 * Times are shares of each program's own limit, so that languages can be compared. Only the runs
 * that an expected verdict or score rests on count. */
#include "judge/results/score.h"
#include "verify/steps.h"

typedef struct {
    const char *name; /* the submission's; NULL if there is none */
    guint test;
    int64_t cpu_ms;
    double share;
    bool was_stopped, was_asleep;
} Timing;

typedef struct {
    Timing slowest_right, fastest_slow;
} Margins;

/* The tests from `first` up to `end`: one group's, or all. */
typedef struct {
    guint first, end;
} Stretch;

static Stretch stretch_of_group(const Problem *problem, guint group) {
    Stretch stretch = {0};
    for (guint i = 0; i < problem->tests->len; i++) {
        stretch.first += problem_test(problem, i)->group < group;
        stretch.end += problem_test(problem, i)->group <= group;
    }
    return stretch;
}

static Timing slowest_test(const char *name, const SubmissionResult *result, Stretch stretch) {
    Timing slowest = {.name = name, .share = -1};
    for (guint i = stretch.first; i < stretch.end; i++) {
        const TestResult *test = &result->tests[i];
        double share = (double)MAX(test->cpu_ms, 1) / (double)result->time_limit_ms;
        /* One that sleeps is stopped with little CPU time used. */
        const bool was_asleep = test->was_stopped && share < WANTED_MARGIN;
        if (was_asleep) share = WANTED_MARGIN;
        if (share > slowest.share)
            slowest = (Timing){name, i, test->cpu_ms, share, test->was_stopped, was_asleep};
    }
    return slowest;
}

static VerdictSet verdicts_in(const SubmissionResult *result, Stretch stretch) {
    VerdictSet verdicts = 0;
    for (guint i = stretch.first; i < stretch.end; i++) verdicts |= 1U << result->tests[i].verdict;
    return verdicts;
}

static bool fails_on_time_alone(VerdictSet verdicts) {
    return (verdicts & ~(1U << VERDICT_AC | 1U << VERDICT_SKIPPED)) == 1U << VERDICT_TLE;
}

static void note_right(Margins *margins, Timing timing) {
    if (!margins->slowest_right.name || timing.share > margins->slowest_right.share)
        margins->slowest_right = timing;
}

static void note_slow(Margins *margins, Timing timing) {
    if (!margins->fastest_slow.name || timing.share < margins->fastest_slow.share)
        margins->fastest_slow = timing;
}

/* `margins` has one item for each group if the batch is scored, and otherwise only one. */
static void note_submission(Margins *margins, const JuryProgram *entry, const Problem *problem,
                            const SubmissionResult *result) {
    const VerdictSet either = 1U << VERDICT_AC | 1U << VERDICT_TLE;
    if (!entry->has_score && (entry->verdicts & either) == either) return;
    const bool is_scored = problem->is_scored;
    if (is_scored && (entry->has_score || entry->kind == KIND_PARTIALLY_ACCEPTED ||
                      result->verdict == VERDICT_AC)) {
        for (guint group = 0; group < problem->groups->len; group++) {
            if (!score_needs_are_met(problem, result, group)) continue;
            const Stretch stretch = stretch_of_group(problem, group);
            const VerdictSet verdicts = verdicts_in(result, stretch);
            const Timing timing = slowest_test(entry->name, result, stretch);
            if (verdicts == 1U << VERDICT_AC) note_right(&margins[group], timing);
            if (fails_on_time_alone(verdicts)) note_slow(&margins[group], timing);
        }
        return;
    }
    const Stretch all = {0, result->test_count};
    const Timing timing = slowest_test(entry->name, result, all);
    if (result->verdict == VERDICT_AC) note_right(margins, timing);
    if (fails_on_time_alone(verdicts_in(result, all)))
        note_slow(&margins[is_scored ? problem_test(problem, timing.test)->group : 0], timing);
}

static void report_margin(const Verification *verification, const char *name, double margin,
                          const char *text) {
    if (margin >= WANTED_MARGIN) checks_pass(verification->checks, name, "%s", text);
    else if (verification->options->timing)
        checks_fail(verification->checks, name, "%s; %dx is needed", text, WANTED_MARGIN);
    else checks_warn(verification->checks, name, "%s; aim for %dx", text, WANTED_MARGIN);
}

static void report_side(const Verification *verification, const Problem *problem, const char *name,
                        Timing timing, double margin) {
    g_autofree char *time = g_strdup_printf("%.2f s%s", (double)timing.cpu_ms / 1000,
                                            timing.was_asleep ? " and a long wait" : "");
    /* Rounded down, so that a margin just short of the wanted one does not read as it. */
    const double shown = (double)(int64_t)(margin * 10) / 10;
    g_autofree char *text =
        g_strdup_printf("%s%.1fx: %s %s %s on %s", timing.was_stopped ? "at least " : "", shown,
                        timing.name, timing.was_stopped ? "was stopped after" : "takes", time,
                        problem_test(problem, timing.test)->name);
    report_margin(verification, name, margin, text);
}

static void report_margins(const Verification *verification, const Problem *problem,
                           const char *group, const Margins *margins) {
    g_autofree char *place = group ? g_strconcat(" in ", group, NULL) : g_strdup("");
    g_autofree char *over = g_strconcat("margin over accepted", place, NULL);
    g_autofree char *under = g_strconcat("margin under too slow", place, NULL);
    const Timing right = margins->slowest_right, slow = margins->fastest_slow;
    if (right.name) report_side(verification, problem, over, right, 1 / right.share);
    if (slow.name) report_side(verification, problem, under, slow, slow.share);
}

void verify_margins(const Verification *verification, const JuryList *catalogue,
                    const Results *results) {
    const Problem *problem = results_problem(results);
    g_autofree Margins *margins = g_new0(Margins, problem->groups->len);
    for (guint i = 0; i < catalogue->len; i++) {
        const JuryProgram *entry = jury_at(catalogue, i);
        g_autoptr(SubmissionResult) result = results_get(results, i);
        g_autofree char *surprise = jury_surprise(entry, problem, result);
        if (!surprise) note_submission(margins, entry, problem, result);
    }
    for (guint i = 0; i < problem->groups->len; i++)
        report_margins(verification, problem,
                       problem->is_scored ? problem_group(problem, i)->name : NULL, &margins[i]);
}
