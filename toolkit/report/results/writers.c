#include "toolkit/report/results/writers.h"

#include <inttypes.h>

#include "toolkit/judge/results/result_json.h"
#include "toolkit/report/changes.h"
#include "toolkit/report/csv.h"
#include "toolkit/report/junit.h"
#include "toolkit/report/reveal.h"

/* ASCII, so that no character of a contestant's can act on a terminal that shows the file. */
enum { FLAGS = JSON_ENSURE_ASCII };

/* Each submission takes one line, which suits grep and diff. */
void results_write_json(const Results *results, const json_t *changes, FILE *stream) {
    g_autoptr(json_t) header = results_header_to_json(results);
    fputc('{', stream);
    json_dumpf(header, stream, FLAGS | JSON_EMBED);
    changes_write_json(changes, stream);
    fputs(",\n\"submissions\": [", stream);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        g_autoptr(json_t) json = submission_result_to_json(results_problem(results), result);
        fputs(i ? ",\n" : "\n", stream);
        json_dumpf(json, stream, FLAGS);
    }
    fputs("\n]}\n", stream);
}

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

static void write_header(const Problem *problem, FILE *stream) {
    csv_begin(stream);
    fputs("path,contestant,problem,language,verdict,score,cpu_ms,memory_kib,failed_test,message",
          stream);
    for (guint i = 0; i < problem->groups->len; i++) {
        if (problem_group(problem, i)->points == 0) continue;
        g_autofree char *column = g_strconcat("score_", problem_group(problem, i)->name, NULL);
        fputc(',', stream);
        csv_write_text(column, "", stream);
    }
    fputs("\r\n", stream);
}

static void write_row(const Problem *problem, const SubmissionResult *result, FILE *stream) {
    const int failed = submission_result_failed_test(result);
    g_autofree char *cause = submission_result_cause(problem, result);
    csv_write_text(result->path, ",", stream);
    csv_write_text(result->contestant, ",", stream);
    csv_write_text(result->problem ? result->problem : problem->id, ",", stream);
    csv_write_text(result->language, ",", stream);
    fprintf(stream, "%s,%s,", verdict_name(result->verdict), score_text(result->score).text);
    if (submission_result_is_concealed(result)) fputs(",,", stream);
    else
        fprintf(stream, "%" PRId64 ",%" PRId64 ",", submission_result_cpu_ms(result),
                submission_result_memory_kib(result));
    csv_write_text(failed < 0 ? NULL : problem_test(problem, (guint)failed)->name, ",", stream);
    csv_write_text(failed < 0 ? cause : result->message, "", stream);
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->points > 0)
            fprintf(stream, ",%s", score_text(result->groups[i].score).text);
    fputs("\r\n", stream);
}

void results_write_csv(const Results *results, FILE *stream) {
    write_header(results_problem(results), stream);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        write_row(results_problem(results), result, stream);
    }
}
