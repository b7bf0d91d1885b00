/* A result file: read, written again, and made into a page, which solves the mazes in it. */
#include "maze/checker.h"
#include "tests/fuzz/fuzz.h"
#include "toolkit/judge/results/result_json.h"
#include "toolkit/judge/results/results.h"
#include "toolkit/report/html/results.h"

static json_t *written(const Results *results) {
    json_t *const file = results_header_to_json(results), *const submissions = json_array();
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        json_array_append_new(submissions,
                              submission_result_to_json(results_problem(results), result));
    }
    json_object_set_new(file, "submissions", submissions);
    return file;
}

/* The page has two elements of script, its data and its code, whatever the file holds. */
static void check_page(const Results *results) {
    g_autofree char *page = html_of_results(results);
    g_assert_true(g_utf8_validate(page, -1, NULL));
    g_assert_nonnull(strstr(page, "\"submissions\":["));
    g_auto(GStrv) parts = g_strsplit(page, "</script", -1);
    g_assert_cmpuint(g_strv_length(parts), ==, 3);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(json_t) file = json_loadb((const char *)data, size, 0, NULL);
    if (!file) return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(Results) results = results_from_json(file, &error);
    g_assert_true((results == NULL) == (error != NULL));
    if (!results || !maze_results_check(results, NULL)) return 0;

    g_autoptr(json_t) once = written(results);
    g_autoptr(Results) reread = results_from_json(once, &error);
    g_assert_no_error(error);
    g_autoptr(json_t) twice = written(reread);
    g_assert_true(json_equal(once, twice));
    check_page(results);
    return 0;
}
