/* How far the time limit stands from the programs that must meet it, and from those that must not.
 * Times are shares of each program's own limit, so that languages can be compared. Only the runs
 * that an expected verdict or score rests on count. */
#include <math.h>

#include "toolkit/judge/results/score.h"
#include "toolkit/verify/steps.h"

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

static Timing slowest_test(const Problem *problem, const char *name, const SubmissionResult *result,
                           Stretch stretch) {
    Timing slowest = {.name = name, .share = -1};
    for (guint i = stretch.first; i < stretch.end; i++) {
        const TestResult *test = &result->tests[i];
        double share = (double)MAX(test->cpu_ms, 1) / (double)result->time_limit_ms;
        /* One that sleeps is stopped with little CPU time used. */
        const bool was_asleep = test->was_stopped && share < problem->time_rule.below_too_slow;
        if (was_asleep) share = problem->time_rule.below_too_slow;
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

/* A package's groups may be nested and scored in any way, so only our own have margins each. */
static bool has_group_margins(const Problem *problem) {
    return problem->is_scored && problem->has_language_factors;
}

static bool requires_tle(const JuryProgram *entry) {
    for (guint i = 0; i < entry->on_tests->len; i++)
        if ((g_array_index(entry->on_tests, TestExpectation, i).required & ~ONLY(OLE)) == ONLY(TLE))
            return true;
    return false;
}

/* `margins` has one item for each group, or else only one. */
static void note_submission(Margins *margins, const JuryProgram *entry, const Problem *problem,
                            const SubmissionResult *result) {
    const VerdictSet either = 1U << VERDICT_AC | 1U << VERDICT_TLE;
    const bool may_be_either = !entry->has_score && (entry->verdicts & either) == either;
    if (may_be_either && (result->verdict != VERDICT_TLE || !requires_tle(entry))) return;
    const bool is_scored = has_group_margins(problem);
    if (is_scored && (entry->has_score || entry->kind == KIND_PARTIALLY_ACCEPTED ||
                      result->verdict == VERDICT_AC)) {
        for (guint group = 0; group < problem->groups->len; group++) {
            if (!score_needs_are_met(problem, result, group)) continue;
            const Stretch stretch = stretch_of_group(problem, group);
            const VerdictSet verdicts = verdicts_in(result, stretch);
            const Timing timing = slowest_test(problem, entry->name, result, stretch);
            if (verdicts == 1U << VERDICT_AC) note_right(&margins[group], timing);
            if (fails_on_time_alone(verdicts)) note_slow(&margins[group], timing);
        }
        return;
    }
    const Stretch all = {0, result->test_count};
    const Timing timing = slowest_test(problem, entry->name, result, all);
    if (result->verdict == VERDICT_AC && entry->kind != KIND_PARTIALLY_ACCEPTED)
        note_right(margins, timing);
    if (entry->shows_margin && fails_on_time_alone(verdicts_in(result, all)))
        note_slow(&margins[is_scored ? problem_test(problem, timing.test)->group : 0], timing);
}

static void report_side(const Verification *verification, const char *name, Timing timing,
                        double margin, double wanted) {
    g_autofree char *time = g_strdup_printf("%.2f s%s", (double)timing.cpu_ms / 1000,
                                            timing.was_asleep ? " and a long wait" : "");
    /* Rounded down, so that a margin just short of the wanted one does not read as it. */
    const double shown = floor(margin * 10) / 10;
    g_autofree char *text =
        g_strdup_printf("%s%.1fx: %s %s %s on %s", timing.was_stopped ? "at least " : "", shown,
                        timing.name, timing.was_stopped ? "was stopped after" : "takes", time,
                        problem_test(verification->problem, timing.test)->name);
    if (margin >= wanted) checks_pass(verification->checks, name, "%s", text);
    else if (verification->options->timing)
        checks_fail(verification->checks, name, "%s; %gx is needed", text, wanted);
    else checks_warn(verification->checks, name, "%s; aim for %gx", text, wanted);
}

static void report_margins(const Verification *verification, const char *group,
                           const Margins *margins) {
    const TimeRule rule = verification->problem->time_rule;
    g_autofree char *place = group ? g_strconcat(" in ", group, NULL) : g_strdup("");
    g_autofree char *over = g_strconcat("margin over accepted", place, NULL);
    g_autofree char *under = g_strconcat("margin under too slow", place, NULL);
    const Timing right = margins->slowest_right, slow = margins->fastest_slow;
    /* A derived limit has this margin by its making. */
    if (right.name && !rule.is_derived)
        report_side(verification, over, right, 1 / right.share, rule.above_accepted);
    if (slow.name) report_side(verification, under, slow, slow.share, rule.below_too_slow);
}

/* The roundest limit that has both margins, and of those the least. */
static void suggest_limit(const Verification *verification, const Margins *margins) {
    static const char name[] = "suggested time limit";
    static const double steps_ms[] = {1000, 500, 100, 10};
    const Problem *problem = verification->problem;
    const Timing right = margins->slowest_right, slow = margins->fastest_slow;
    const double limit_ms = (double)problem->limits.time_ms;
    const double least = right.share * limit_ms * problem->time_rule.above_accepted;
    const double most =
        slow.name ? slow.share * limit_ms / problem->time_rule.below_too_slow : INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(steps_ms); i++) {
        const double suggested = ceil(least / steps_ms[i]) * steps_ms[i];
        if (suggested > most) continue;
        g_autofree char *top =
            slow.name ? g_strdup_printf(", and %s allows up to %.2f s%s", slow.name, most / 1000,
                                        slow.was_stopped ? " or more" : "")
                      : g_strdup("");
        checks_pass(verification->checks, name, "%gs: %s needs %.2f s%s", suggested / 1000,
                    right.name, least / 1000, top);
        return;
    }
    if (slow.was_stopped)
        checks_warn(verification->checks, name,
                    "%gs, which %s needs; set it and run again, to see if %s is still too slow",
                    ceil(least / 100) / 10, right.name, slow.name);
    else
        checks_warn(verification->checks, name,
                    "none has both margins: %s needs %.2f s, but %s allows only %.2f s; the tests "
                    "must tell them further apart",
                    right.name, least / 1000, slow.name, most / 1000);
}

void verify_margins(const Verification *verification, const JuryList *jury,
                    const JuryResults *results) {
    const Problem *problem = verification->problem;
    g_autofree Margins *margins = g_new0(Margins, problem->groups->len);
    Margins overall = {0};
    for (guint i = 0; i < jury->len; i++) {
        const JuryProgram *entry = jury_at(jury, i);
        const SubmissionResult *result = results->pdata[i];
        g_autofree char *surprise = jury_surprise(entry, problem, result);
        const Stretch all = {0, result->test_count};
        if (!surprise) note_submission(margins, entry, problem, result);
        /* A limit that is wrong today is when a suggestion is most needed. */
        else if (entry->verdicts == ONLY(AC) && fails_on_time_alone(verdicts_in(result, all)))
            note_right(&overall, slowest_test(problem, entry->name, result, all));
        else if (entry->verdicts == ONLY(TLE) && result->verdict == VERDICT_AC)
            note_slow(&overall, slowest_test(problem, entry->name, result, all));
    }
    for (guint i = 0; i < problem->groups->len; i++) {
        report_margins(verification,
                       has_group_margins(problem) ? problem_group(problem, i)->name : NULL,
                       &margins[i]);
        if (margins[i].slowest_right.name) note_right(&overall, margins[i].slowest_right);
        if (margins[i].fastest_slow.name) note_slow(&overall, margins[i].fastest_slow);
    }
    if (verification->options->timing && overall.slowest_right.name)
        suggest_limit(verification, &overall);
}
