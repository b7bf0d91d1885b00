#include "toolkit/judge/time_limit.h"

#include <math.h>

/* Several times the longest limits in use, yet an endless loop under accepted/ costs only this. */
enum { GENEROUS_MS = 60000 };

/* What DOMjudge gives a problem that states none. */
enum { FALLBACK_MS = 10000 };

typedef struct {
    const char *program, *test; /* NULL if nothing ran */
    int64_t cpu_ms;
} Slowest;

static Slowest find_slowest(const Problem *problem, const JuryList *timed,
                            const JuryResults *results, Slowest slowest) {
    for (guint i = 0; i < results->len; i++) {
        const SubmissionResult *result = results->pdata[i];
        for (guint k = 0; k < result->test_count; k++) {
            const TestResult *test = &result->tests[k];
            const bool has_time = test->verdict != VERDICT_SKIPPED &&
                                  test->verdict != VERDICT_TLE && test->verdict != VERDICT_JE;
            if (has_time && test->cpu_ms > slowest.cpu_ms)
                slowest = (Slowest){jury_at(timed, i)->name, problem_test(problem, k)->name,
                                    test->cpu_ms};
        }
    }
    return slowest;
}

/* A program that may be too slow elsewhere is run on just the tests where it may not. */
static bool time_on_some_tests(const PreparedProblem *prepared, JuryProgram *program,
                               JudgeOptions generous, Slowest *slowest, GError **error) {
    g_autoptr(JuryList) alone = g_ptr_array_new();
    g_ptr_array_add(alone, program);
    for (guint i = 0; !program->sets_time_limit && i < program->on_tests->len; i++) {
        const TestExpectation *rule = &g_array_index(program->on_tests, TestExpectation, i);
        if (!rule->sets_time_limit || !rule->scope) continue;
        generous.only_tests = rule->scope;
        g_autoptr(JuryResults) results = jury_judge(prepared, alone, &generous, NULL, error);
        if (!results) return false;
        *slowest = find_slowest(prepared->problem, alone, results, *slowest);
    }
    return true;
}

/* The slowest may be among those that did not run, and the limit is then too tight. */
static void warn_of_untimed(const Problem *problem, const JuryResults *results, CheckList *checks) {
    guint count = 0;
    for (guint i = 0; i < problem->jury->len; i++)
        count += jury_at(problem->jury, i)->sets_time_limit;
    for (guint i = 0; i < results->len; i++) {
        const Verdict verdict = ((const SubmissionResult *)results->pdata[i])->verdict;
        count -= verdict != VERDICT_CE && verdict != VERDICT_JE;
    }
    if (count > 0)
        checks_warn(checks, "untimed submissions",
                    "the time limit may be too tight: %u of the submissions that set it could not "
                    "be timed here",
                    count);
}

JuryResults *time_limit_derive(PreparedProblem *prepared, const JuryList *timed,
                               const JudgeOptions *options, CheckList *checks, GError **error) {
    Problem *problem = prepared->problem;
    /* The same whatever the command, so that `judge` and `verify` share the cached runs. */
    JudgeOptions generous = *options;
    generous.time_limit_ms = GENEROUS_MS;
    generous.margin_percent = 0;
    generous.run_all = false;
    g_autoptr(JuryResults) results = jury_judge(prepared, timed, &generous, NULL, error);
    if (!results) return NULL;
    Slowest slowest = find_slowest(problem, timed, results, (Slowest){.cpu_ms = -1});
    for (guint i = 0; i < problem->jury->len; i++)
        if (!time_on_some_tests(prepared, problem->jury->pdata[i], generous, &slowest, error))
            return NULL;
    const TimeRule rule = problem->time_rule;
    const double steps = ceil((double)slowest.cpu_ms * rule.above_accepted / (double)rule.step_ms);
    problem->limits.time_ms = slowest.program ? (int64_t)MAX(steps, 1) * rule.step_ms : FALLBACK_MS;
    const double seconds = (double)problem->limits.time_ms / 1000;
    if (slowest.program)
        checks_pass(checks, "time limit", "%g s, derived as %g x the %.2f s that %s takes on %s",
                    seconds, rule.above_accepted, (double)slowest.cpu_ms / 1000, slowest.program,
                    slowest.test);
    else
        checks_warn(checks, "time limit",
                    "a time limit of %g s is assumed: none is stated, and no accepted submission "
                    "ran to derive one from",
                    seconds);
    if (slowest.program) warn_of_untimed(problem, results, checks);
    for (guint i = 0; i < results->len; i++)
        ((SubmissionResult *)results->pdata[i])->time_limit_ms = problem->limits.time_ms;
    return g_steal_pointer(&results);
}
