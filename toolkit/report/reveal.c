#include "toolkit/report/reveal.h"

#define HIDDEN_MESSAGE "the test is secret"

bool reveal_parse(const char *name, Reveal *reveal, GError **error) {
    static const char *const names[] = {
        [REVEAL_ALL] = "all", [REVEAL_FIRST] = "first", [REVEAL_NONE] = "none"};
    if (!name) return true;
    for (Reveal each = REVEAL_ALL; each <= REVEAL_NONE; each++) {
        if (!g_str_equal(name, names[each])) continue;
        *reveal = each;
        return true;
    }
    return FAIL(error, STATUS_UNABLE, "--reveal takes none, first or all, not '%.40s'", name);
}

static int first_failure(const SubmissionResult *result) {
    for (guint i = 0; i < result->test_count; i++)
        if (verdict_is_failure(result->tests[i].verdict)) return (int)i;
    return -1;
}

void submission_result_conceal(const Problem *problem, SubmissionResult *result, Reveal reveal) {
    if (reveal == REVEAL_ALL) return;
    const int shown = reveal == REVEAL_FIRST ? first_failure(result) : -1;
    bool hides_any = false;
    for (guint i = 0; i < result->test_count; i++) {
        TestResult *test = &result->tests[i];
        const Verdict verdict = test->verdict;
        if (verdict == VERDICT_SKIPPED || (int)i == shown || problem_test(problem, i)->is_sample)
            continue;
        /* The whole result goes, so that a field that is added later is concealed too. */
        test_result_clear(test);
        *test =
            (TestResult){.verdict = verdict,
                         .is_hidden = true,
                         .message = verdict_is_failure(verdict) ? g_strdup(HIDDEN_MESSAGE) : NULL};
        hides_any = true;
    }
    if (!hides_any) return;

    /* A submission's message quotes one of its tests, or a grader that saw them all. */
    const int decisive = submission_result_failed_test(result);
    g_free(result->message);
    if (decisive >= 0) result->message = g_strdup(result->tests[decisive].message);
    else result->message = verdict_is_failure(result->verdict) ? g_strdup(HIDDEN_MESSAGE) : NULL;
}

bool submission_result_is_concealed(const SubmissionResult *result) {
    for (guint i = 0; i < result->test_count; i++)
        if (result->tests[i].is_hidden) return true;
    return false;
}

Results *results_conceal(const Results *results, Reveal reveal, GError **error) {
    Digest fingerprint;
    g_strlcpy(fingerprint.hex, results_fingerprint(results), sizeof fingerprint.hex);
    g_autoptr(Results) copy = results_new(results_problem(results), &fingerprint, error);
    for (guint i = 0; copy && i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        submission_result_conceal(results_problem(results), result, reveal);
        if (!results_put(copy, i, result, error)) return NULL;
    }
    return g_steal_pointer(&copy);
}
