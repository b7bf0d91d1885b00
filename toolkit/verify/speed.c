/* A slower machine is a tighter time limit, and what would happen under one can be worked out from
 * the times at hand. A faster machine is a looser limit, which takes a new run. */
#include "toolkit/verify/speed.h"

#include "toolkit/judge/results/score.h"

static bool fits_limit(const JuryProgram *entry, const PreparedProblem *prepared,
                       const SubmissionResult *result, int64_t limit_ms) {
    const Problem *problem = prepared->problem;
    g_autoptr(SubmissionResult) imagined = submission_result_new(problem, result->path);
    for (guint i = 0; i < result->test_count; i++) {
        const TestResult *test = &result->tests[i];
        const bool is_late = test->cpu_ms > limit_ms;
        imagined->tests[i].verdict = is_late ? VERDICT_TLE : test->verdict;
        imagined->tests[i].award = test->award;
        imagined->tests[i].message = g_strdup(is_late ? "over the time limit" : test->message);
    }
    score_submission(problem, prepared->scorer, imagined);
    g_autofree char *surprise = jury_surprise(entry, problem, imagined);
    return !surprise;
}

bool fits_a_tighter_limit(const JuryProgram *entry, const PreparedProblem *prepared,
                          const SubmissionResult *result, int tolerance) {
    if (result->verdict == VERDICT_JE) return false;
    /* The outcome changes only where the limit passes a test's time. */
    for (guint i = 0; i < result->test_count; i++) {
        const int64_t limit_ms = result->tests[i].cpu_ms - 1;
        if (limit_ms < result->time_limit_ms && limit_ms * tolerance >= result->time_limit_ms &&
            fits_limit(entry, prepared, result, limit_ms))
            return true;
    }
    return fits_limit(entry, prepared, result, G_MAXINT64);
}

static bool ran_out_of_time(const SubmissionResult *result) {
    for (guint i = 0; i < result->test_count; i++)
        if (result->tests[i].verdict == VERDICT_TLE) return true;
    return false;
}

bool speed_explains(const JuryProgram *entry, const PreparedProblem *prepared,
                    const SubmissionResult *result, const JudgeOptions *options, int tolerance) {
    if (fits_a_tighter_limit(entry, prepared, result, tolerance)) return true;
    if (!ran_out_of_time(result)) return false;

    g_autoptr(SubmissionList) list = submission_list_new();
    jury_submit(list, entry);
    JudgeOptions plain = *options;
    plain.margin_percent = 0;
    plain.run_all = plain.run_all || entry->runs_all_tests;
    plain.time_limit_ms = prepared->problem->limits.time_ms * tolerance;
    g_autoptr(Results) results = judge_batch(prepared, list, &plain, NULL);
    if (!results) return false;
    g_autoptr(SubmissionResult) again = results_get(results, 0);
    return fits_a_tighter_limit(entry, prepared, again, tolerance);
}
