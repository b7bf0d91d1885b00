/* The data of results.js. A test's result is a short list, as there may be 100,000 of them. */
#include "cli/report/html/results.h"
#include "cli/report/html/failures.h"

typedef struct {
    const Problem *problem;
    Exhibits *exhibits;
    json_t *messages, *message_ids;
} Gathering;

/* Many tests fail with the same words, so each message is stored once and named by its index. */
static json_t *message_index(Gathering *gathering, const char *message) {
    if (!message) return json_null();
    json_t *index = json_object_get(gathering->message_ids, message);
    if (!index) {
        index = json_integer((json_int_t)json_array_size(gathering->messages));
        json_object_set_new_nocheck(gathering->message_ids, message, index);
        json_array_append_new(gathering->messages, html_text(message));
    }
    return json_incref(index);
}

static json_t *test_data(Gathering *gathering, const SubmissionResult *submission, guint index,
                         bool is_decisive) {
    const TestResult *const test = &submission->tests[index];
    json_t *const data = json_pack("[s, I, I]", verdict_name(test->verdict),
                                   (json_int_t)test->cpu_ms, (json_int_t)test->memory_kib);
    if (!verdict_is_failure(test->verdict)) return data;
    json_array_append_new(data, json_boolean(test->was_stopped));
    json_array_append_new(data, message_index(gathering, test->message));
    if (test->evidence)
        json_array_append_new(
            data, exhibits_add(gathering->exhibits, index, test->evidence, is_decisive));
    return data;
}

static json_t *submission_data(Gathering *gathering, const SubmissionResult *submission) {
    json_t *const tests = json_array(), *const groups = json_array();
    const int decisive = submission_result_failed_test(submission);
    for (guint i = 0; i < submission->test_count; i++)
        json_array_append_new(tests, test_data(gathering, submission, i, (int)i == decisive));
    for (guint i = 0; i < gathering->problem->groups->len; i++)
        json_array_append_new(groups,
                              json_pack("[s, o]", verdict_name(submission->groups[i].verdict),
                                        json_of_number(submission->groups[i].score)));
    return json_pack("{s:o, s:o, s:o, s:s, s:o, s:I, s:o, s:i, s:o, s:o}", "path",
                     html_text(submission->path), "contestant", html_text(submission->contestant),
                     "language", html_text(submission->language), "verdict",
                     verdict_name(submission->verdict), "score", json_of_number(submission->score),
                     "timeLimit", (json_int_t)submission->time_limit_ms, "message",
                     message_index(gathering, submission->message), "decisive", decisive, "groups",
                     groups, "tests", tests);
}

static json_t *problem_data(const Problem *problem) {
    json_t *const tests = json_array(), *const groups = json_array();
    for (guint i = 0; i < problem->tests->len; i++)
        json_array_append_new(tests, html_text(problem_test(problem, i)->name));
    for (guint i = 0; i < problem->groups->len; i++)
        json_array_append_new(
            groups, json_pack("{s:o, s:o}", "name", html_text(problem_group(problem, i)->name),
                              "points", json_of_number(problem_group(problem, i)->points)));
    return json_pack("{s:I, s:I, s:b, s:o, s:o, s:o}", "timeLimit",
                     (json_int_t)problem->limits.time_ms, "memoryLimit",
                     (json_int_t)(problem->limits.memory_bytes >> 10), "isScored",
                     problem->is_scored, "maxScore", json_of_number(problem_max_score(problem)),
                     "groups", groups, "tests", tests);
}

char *html_of_results(const Results *results) {
    static const char *const scripts[] = {PLAYER_SCRIPTS,  "verdicts.js", "failure.js",
                                          "submission.js", "results.js",  NULL};
    const Problem *const problem = results_problem(results);
    Gathering gathering = {problem, exhibits_new(problem), json_array(), json_object()};
    json_t *const data = problem_data(problem), *const submissions = json_array();
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) submission = results_get(results, i);
        json_array_append_new(submissions, submission_data(&gathering, submission));
    }
    json_object_set_new(data, "fingerprint", html_text(results_fingerprint(results)));
    json_object_set_new(data, "submissions", submissions);
    json_object_set_new(data, "messages", gathering.messages);
    json_decref(gathering.message_ids);
    exhibits_finish(gathering.exhibits, data);
    g_autofree char *title = g_strdup_printf("%s: results", problem->name);
    return html_page(title, scripts, data);
}
