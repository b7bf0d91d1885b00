#include "cli/report/junit.h"
#include "cli/report/results_writers.h"

static JunitCase case_of(const char *name, Verdict verdict, const char *message, int64_t cpu_ms) {
    JunitCase test = {.name = name, .message = message, .time_ms = cpu_ms};
    if (verdict == VERDICT_SKIPPED) test.state = JUNIT_SKIPPED;
    if (verdict_is_failure(verdict)) {
        test.state = verdict == VERDICT_JE ? JUNIT_ERROR : JUNIT_FAILURE;
        test.type = verdict_name(verdict);
    }
    return test;
}

static void write_suite(const Problem *problem, const SubmissionResult *result, FILE *stream) {
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(JunitCase));
    g_autofree char *cause = submission_result_cause(problem, result);
    if (verdict_is_failure(result->verdict) && submission_result_failed_test(result) < 0) {
        JunitCase compilation = case_of("compilation", result->verdict, cause, 0);
        if (result->verdict == VERDICT_CE) compilation.log = result->message;
        g_array_append_val(cases, compilation);
    }
    for (guint i = 0; i < result->test_count; i++) {
        const TestResult *test = &result->tests[i];
        const JunitCase run =
            case_of(problem_test(problem, i)->name, test->verdict, test->message, test->cpu_ms);
        g_array_append_val(cases, run);
    }
    junit_write_suite(stream, result->path, cases);
}

void results_write_junit(const Results *results, FILE *stream) {
    const Problem *problem = results_problem(results);
    junit_begin(stream, problem->name);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        write_suite(problem, result, stream);
    }
    junit_end(stream);
}
