#include "checker/batch/results_json.h"

#include <string.h>

#include "checker/batch/batch_json.h"
#include "checker/batch/evidence_json.h"

static void set_text(json_t *object, const char *key, const char *text) {
    json_object_set_new_nocheck(object, key, json_of_text(text));
}

static void set_number(json_t *object, const char *key, int64_t number) {
    json_object_set_new_nocheck(object, key, json_integer(number));
}

static json_t *with_test_result(json_t *json, const TestResult *result) {
    set_text(json, "verdict", verdict_name(result->verdict));
    set_number(json, "cpu_ms", result->cpu_ms);
    set_number(json, "memory_kib", result->memory_kib);
    set_text(json, "message", result->message ? result->message : "");
    if (result->was_stopped) json_object_set_new(json, "stopped", json_true());
    if (result->evidence) json_object_set_new(json, "evidence", evidence_to_json(result->evidence));
    return json;
}

json_t *test_result_to_json(const TestResult *result) {
    return with_test_result(json_object(), result);
}

static json_t *object_named(const char *name) {
    json_t *json = json_object();
    set_text(json, "name", name);
    return json;
}

json_t *submission_result_to_json(const Batch *batch, const SubmissionResult *result) {
    json_t *json = json_object(), *groups = json_array(), *tests = json_array();
    set_text(json, "path", result->path);
    set_text(json, "contestant", result->contestant);
    set_text(json, "problem", result->problem);
    set_text(json, "language", result->language);
    set_number(json, "time_limit_ms", result->time_limit_ms);
    set_text(json, "verdict", verdict_name(result->verdict));
    set_number(json, "score", result->score);
    set_text(json, "message", result->message ? result->message : "");
    for (guint i = 0; i < batch->groups->len; i++) {
        json_t *group = object_named(batch_group(batch, i)->name);
        set_text(group, "verdict", verdict_name(result->groups[i].verdict));
        set_number(group, "score", result->groups[i].score);
        json_array_append_new(groups, group);
    }
    for (guint i = 0; i < result->test_count; i++) {
        if (result->tests[i].verdict == VERDICT_SKIPPED) continue;
        json_t *test = object_named(batch_test(batch, i)->name);
        json_array_append_new(tests, with_test_result(test, &result->tests[i]));
    }
    json_object_set_new(json, "groups", groups);
    json_object_set_new(json, "tests", tests);
    return json;
}

json_t *results_header_to_json(const Results *results) {
    json_t *json =
        json_pack("{si ss}", "format", RESULTS_FORMAT, "fingerprint", results_fingerprint(results));
    json_object_update_new(json, batch_to_json(results_batch(results)));
    return json;
}

static bool read_verdict(const json_t *json, Verdict *verdict, GError **error) {
    const char *name = NULL;
    if (!json_read_text(json, "verdict", &name, error)) return false;
    *verdict = verdict_named(name);
    return *verdict != VERDICT_COUNT || FAIL(error, STATUS_UNABLE, "unknown verdict '%.40s'", name);
}

bool test_result_from_json(const json_t *json, TestResult *result, GError **error) {
    const json_t *evidence = json_object_get(json, "evidence");
    result->was_stopped = json_is_true(json_object_get(json, "stopped"));
    bool ok = read_verdict(json, &result->verdict, error) &&
              json_read_integer(json, "cpu_ms", JSON_MAX_INTEGER, &result->cpu_ms, error) &&
              json_read_integer(json, "memory_kib", JSON_MAX_INTEGER, &result->memory_kib, error) &&
              json_read_optional_text(json, "message", &result->message, error);
    if (ok && evidence && !json_is_null(evidence)) {
        result->evidence = evidence_from_json(evidence, error);
        ok = result->evidence != NULL;
    }
    if (!ok) test_result_clear(result);
    return ok;
}

static bool is_written_as(const char *name, const char *written) {
    if (g_str_equal(name, written)) return true;
    g_autoptr(json_t) json = json_of_text(name);
    return g_str_equal(json_string_value(json), written);
}

/* The tests stand in the batch's order, less those that were not run, so `*next` only moves on. */
static bool read_named_test(const Batch *batch, const json_t *json, SubmissionResult *result,
                            guint *next, GError **error) {
    const char *name = NULL;
    if (!json_read_text(json, "name", &name, error)) return false;
    for (; *next < result->test_count; ++*next)
        if (is_written_as(batch_test(batch, *next)->name, name))
            return test_result_from_json(json, &result->tests[(*next)++], error);
    return FAIL(error, STATUS_UNABLE, "'%.200s' is not in \"groups\", or is out of their order",
                name);
}

static bool read_tests(const Batch *batch, const json_t *json, SubmissionResult *result,
                       GError **error) {
    const json_t *tests = NULL;
    if (!json_read_list(json, "tests", &tests, error)) return false;
    guint next = 0;
    for (size_t i = 0; i < json_array_size(tests); i++) {
        if (read_named_test(batch, json_array_get(tests, i), result, &next, error)) continue;
        g_prefix_error(error, "tests[%zu]: ", i);
        return false;
    }
    return true;
}

static bool read_groups(const Batch *batch, const json_t *json, GroupResult *results,
                        GError **error) {
    const json_t *groups = NULL;
    if (!json_read_list(json, "groups", &groups, error)) return false;
    if (json_array_size(groups) != batch->groups->len)
        return FAIL(error, STATUS_UNABLE, "\"groups\" must have one item for each group");
    for (guint i = 0; i < batch->groups->len; i++) {
        const json_t *group = json_array_get(groups, i);
        if (read_verdict(group, &results[i].verdict, error) &&
            json_read_int(group, "score", BATCH_MAX_POINTS, &results[i].score, error))
            continue;
        g_prefix_error(error, "groups[%u]: ", i);
        return false;
    }
    return true;
}

SubmissionResult *submission_result_from_json(const Batch *batch, const json_t *json,
                                              GError **error) {
    const char *path = NULL;
    if (!json_read_text(json, "path", &path, error)) return NULL;
    g_autoptr(SubmissionResult) result = submission_result_new(batch, path);
    const bool ok =
        json_read_optional_text(json, "contestant", &result->contestant, error) &&
        json_read_optional_text(json, "problem", &result->problem, error) &&
        json_read_optional_text(json, "language", &result->language, error) &&
        json_read_integer(json, "time_limit_ms", JSON_MAX_INTEGER, &result->time_limit_ms, error) &&
        read_verdict(json, &result->verdict, error) &&
        json_read_int(json, "score", BATCH_MAX_POINTS, &result->score, error) &&
        json_read_optional_text(json, "message", &result->message, error) &&
        read_groups(batch, json, result->groups, error) && read_tests(batch, json, result, error);
    return ok ? g_steal_pointer(&result) : NULL;
}

static bool read_header(const json_t *json, Digest *fingerprint, GError **error) {
    const json_int_t format = json_integer_value(json_object_get(json, "format"));
    if (format > RESULTS_FORMAT)
        return FAIL(error, STATUS_UNABLE,
                    "it has format %lld, but this pushkit reads format %d; use a newer pushkit",
                    format, RESULTS_FORMAT);
    const char *hex = json_string_value(json_object_get(json, "fingerprint"));
    if (!hex)
        return FAIL(error, STATUS_UNABLE,
                    "it is not a result file; give one that 'pushkit judge --json' wrote");
    if (format < 1) return FAIL(error, STATUS_UNABLE, "\"format\" must be a whole number from 1");
    const size_t digits = sizeof fingerprint->hex - 1;
    if (strspn(hex, "0123456789abcdef") != digits || hex[digits] != '\0')
        return FAIL(error, STATUS_UNABLE, "\"fingerprint\" must be %zu hexadecimal digits", digits);
    g_strlcpy(fingerprint->hex, hex, sizeof fingerprint->hex);
    return true;
}

Results *results_from_json(const json_t *json, GError **error) {
    Digest fingerprint = {0};
    const json_t *submissions = NULL;
    if (!read_header(json, &fingerprint, error) ||
        !json_read_list(json, "submissions", &submissions, error))
        return NULL;
    g_autoptr(Batch) batch = batch_from_json(json, error);
    g_autoptr(Results) results = batch ? results_new(batch, &fingerprint, error) : NULL;
    for (guint i = 0; results && i < json_array_size(submissions); i++) {
        g_autoptr(SubmissionResult) result =
            submission_result_from_json(batch, json_array_get(submissions, i), error);
        if (!result) g_prefix_error(error, "submissions[%u]: ", i);
        if (!result || !results_put(results, i, result, error)) return NULL;
    }
    return g_steal_pointer(&results);
}
