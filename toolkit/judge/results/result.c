#include "toolkit/judge/results/result.h"

#include "toolkit/run/language/complaint.h"

void test_result_clear(TestResult *result) {
    g_free(result->message);
    json_decref(result->evidence);
    *result = (TestResult){0};
}

SubmissionResult *submission_result_new(const Problem *problem, const char *path) {
    SubmissionResult *result = g_new0(SubmissionResult, 1);
    result->path = g_strdup(path);
    result->time_limit_ms = problem->limits.time_ms;
    result->test_count = problem->tests->len;
    result->tests = g_new0(TestResult, problem->tests->len);
    result->groups = g_new0(GroupResult, problem->groups->len);
    return result;
}

void submission_result_free(SubmissionResult *result) {
    if (!result) return;
    for (guint i = 0; i < result->test_count; i++) test_result_clear(&result->tests[i]);
    g_free(result->path);
    g_free(result->contestant);
    g_free(result->problem);
    g_free(result->language);
    g_free(result->message);
    g_free(result->tests);
    g_free(result->groups);
    g_free(result);
}

int submission_result_failed_test(const SubmissionResult *result) {
    if (!verdict_is_failure(result->verdict)) return -1;
    int first = -1;
    for (guint i = 0; i < result->test_count; i++) {
        if (result->tests[i].verdict == result->verdict) return (int)i;
        if (first < 0 && verdict_is_failure(result->tests[i].verdict)) first = (int)i;
    }
    /* A grader may give a verdict that no test has, or may fail itself. */
    return result->verdict == VERDICT_JE ? -1 : first;
}

char *submission_result_cause(const Problem *problem, const SubmissionResult *result) {
    if (result->verdict == VERDICT_CE) return first_complaint(result->message);
    const char *message = result->message ? result->message : "";
    const int failed = submission_result_failed_test(result);
    if (failed < 0) return g_strdup(message);
    return g_strdup_printf("%s: %s", problem_test(problem, (guint)failed)->name, message);
}

char *submission_result_describe(const Problem *problem, const SubmissionResult *result) {
    GString *text = g_string_new(verdict_name(result->verdict));
    if (problem->is_scored)
        g_string_append_printf(text, " with %s of %s points", score_text(result->score).text,
                               score_text(problem_max_score(problem)).text);
    g_autofree char *cause = submission_result_cause(problem, result);
    if (*cause) g_string_append_printf(text, " (%s)", cause);
    else
        g_string_append_printf(text, " (at most %.2f s a test)",
                               (double)submission_result_cpu_ms(result) / 1000);
    return g_string_free(text, FALSE);
}

int64_t submission_result_cpu_ms(const SubmissionResult *result) {
    int64_t most = 0;
    for (guint i = 0; i < result->test_count; i++) most = MAX(most, result->tests[i].cpu_ms);
    return most;
}

int64_t submission_result_memory_kib(const SubmissionResult *result) {
    int64_t most = 0;
    for (guint i = 0; i < result->test_count; i++) most = MAX(most, result->tests[i].memory_kib);
    return most;
}
