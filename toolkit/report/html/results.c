/* The data of results.js and submission.js. A test's result is a short list, as there may be
 * 100,000 of them: its verdict; its time and memory, unless it is hidden; and anything more. */
#include "toolkit/report/html/results.h"

#include "toolkit/report/html/failures.h"

typedef struct {
    const Problem *problem;
    FailureList *failures;
    json_t *messages, *message_indexes;
    bool holds_secrets, hides_tests;
} PageData;

/* Many tests fail with the same words, so each message is stored once and named by its index. */
static json_t *message_index(PageData *page, const char *message) {
    if (!message) return json_null();
    json_t *index = json_object_get(page->message_indexes, message);
    if (!index) {
        index = json_integer((json_int_t)json_array_size(page->messages));
        json_object_set_new_nocheck(page->message_indexes, message, index);
        json_array_append_new(page->messages, html_text(message));
    }
    return json_incref(index);
}

static json_t *test_data(PageData *page, const TestResult *test, guint index, bool is_decisive) {
    page->hides_tests |= test->is_hidden;
    if (test->is_hidden || test->verdict == VERDICT_SKIPPED)
        return json_pack("[s]", verdict_name(test->verdict));
    json_t *const data = json_pack("[s, I, I]", verdict_name(test->verdict),
                                   (json_int_t)test->cpu_ms, (json_int_t)test->memory_kib);
    if (!verdict_is_failure(test->verdict) && test->award.kind == AWARD_FULL) return data;

    page->holds_secrets |=
        (test->message || test->evidence) && !problem_test(page->problem, index)->is_sample;
    json_t *const more = json_pack("{s:o}", "message", message_index(page, test->message));
    if (test->was_stopped) json_object_set_new(more, "stopped", json_true());
    if (test->award.kind != AWARD_FULL)
        json_object_set_new(more, test->award.kind == AWARD_POINTS ? "points" : "fraction",
                            json_of_number(test->award.value));
    const double points = problem_test(page->problem, index)->points;
    if (test->award.kind == AWARD_POINTS && points > 0 && !page->problem->lowest_wins)
        json_object_set_new(more, "fraction", json_of_number(test->award.value / points));
    if (test->evidence)
        json_object_set_new(more, "failure",
                            failure_list_add(page->failures, index, test, is_decisive));
    json_array_append_new(data, more);
    return data;
}

static json_t *submission_data(PageData *page, const SubmissionResult *submission) {
    json_t *const tests = json_array(), *const groups = json_array();
    const int decisive = submission_result_failed_test(submission);
    for (guint i = 0; i < submission->test_count; i++)
        json_array_append_new(tests, test_data(page, &submission->tests[i], i, (int)i == decisive));
    for (guint i = 0; i < page->problem->groups->len; i++)
        json_array_append_new(groups,
                              json_pack("[s, o]", verdict_name(submission->groups[i].verdict),
                                        json_of_number(submission->groups[i].score)));
    return json_pack("{s:o, s:o, s:o, s:s, s:o, s:I, s:o, s:i, s:o, s:o}", "path",
                     html_text(submission->path), "contestant", html_text(submission->contestant),
                     "language", html_text(submission->language), "verdict",
                     verdict_name(submission->verdict), "score", json_of_number(submission->score),
                     "timeLimit", (json_int_t)submission->time_limit_ms, "message",
                     message_index(page, submission->message), "decisive", decisive, "groups",
                     groups, "tests", tests);
}

static json_t *group_data(const Problem *problem, const TestGroup *group) {
    int depth = 0;
    for (int above = group->parent; above != ROOT_GROUP;
         above = problem_group(problem, (guint)above)->parent)
        depth++;
    return json_pack("{s:o, s:o, s:i}", "name", html_text(group->name), "points",
                     json_of_number(group->points), "depth", depth);
}

static json_t *problem_data(const Problem *problem) {
    json_t *const tests = json_array(), *const groups = json_array();
    json_t *const own_limits = json_array();
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        json_array_append_new(tests, html_text(test->name));
        json_array_append_new(own_limits, json_pack("[I, I]", (json_int_t)test->limits.time_ms,
                                                    (json_int_t)(test->limits.memory_bytes >> 10)));
    }
    for (guint i = 0; i < problem->groups->len; i++)
        json_array_append_new(groups, group_data(problem, problem_group(problem, i)));
    return json_pack("{s:o, s:I, s:I, s:b, s:b, s:o, s:o, s:o, s:o}", "name",
                     html_text(problem->name), "timeLimit", (json_int_t)problem->limits.time_ms,
                     "memoryLimit", (json_int_t)(problem->limits.memory_bytes >> 10), "isScored",
                     problem->is_scored, "lowestWins", problem->lowest_wins, "maxScore",
                     json_of_number(problem_max_score(problem)), "groups", groups, "tests", tests,
                     "ownLimits", own_limits);
}

const char *const html_submission_assets[] = {"toolkit/report/html/assets/verdicts.js",
                                              "toolkit/report/html/assets/submission.js", NULL};

json_t *html_results_data(const Results *results, HtmlPage *html) {
    html_page_use(html, html_submission_assets);
    const Problem *const problem = results_problem(results);
    PageData page = {.problem = problem,
                     .failures = failure_list_new(problem, html),
                     .messages = json_array(),
                     .message_indexes = json_object()};
    json_t *const data = problem_data(problem), *const submissions = json_array();
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) submission = results_get(results, i);
        json_array_append_new(submissions, submission_data(&page, submission));
    }
    /* The fingerprint is made from the tests, and would confirm a guess at them. */
    if (!page.hides_tests)
        json_object_set_new(data, "fingerprint", html_text(results_fingerprint(results)));
    json_object_set_new(data, "holdsSecrets", json_boolean(page.holds_secrets));
    json_object_set_new(data, "hidesTests", json_boolean(page.hides_tests));
    json_object_set_new(data, "submissions", submissions);
    json_object_set_new(data, "messages", page.messages);
    json_decref(page.message_indexes);
    failure_list_finish(page.failures, data);
    return data;
}

char *html_of_results(const Results *results) {
    g_autoptr(HtmlPage) page = html_page_new();
    json_t *data = html_results_data(results, page);
    if (json_is_true(json_object_get(data, "holdsSecrets")))
        json_object_set_new(data, "notice",
                            json_string(json_is_true(json_object_get(data, "hidesTests"))
                                            ? HTML_SECRETS_TRUSTED
                                            : HTML_SECRETS_NOTICE));
    html_page_use(page, HTML_ASSETS("toolkit/report/html/assets/results.js"));
    g_autofree char *title = g_strdup_printf("%s: results", results_problem(results)->name);
    return html_page_text(page, title, data);
}
