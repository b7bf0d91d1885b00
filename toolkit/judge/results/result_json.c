#include "toolkit/judge/results/result_json.h"

#include <string.h>

static const char *const award_keys[] = {[AWARD_POINTS] = "score", [AWARD_FRACTION] = "fraction"};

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
    if (result->award.kind != AWARD_FULL)
        json_object_set_new(json, award_keys[result->award.kind],
                            json_of_number(result->award.value));
    if (result->was_stopped) json_object_set_new(json, "stopped", json_true());
    if (result->is_hidden) json_object_set_new(json, "hidden", json_true());
    if (result->evidence) json_object_set(json, "evidence", result->evidence);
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

json_t *submission_result_to_json(const Problem *problem, const SubmissionResult *result) {
    json_t *json = json_object(), *groups = json_array(), *tests = json_array();
    set_text(json, "path", result->path);
    set_text(json, "contestant", result->contestant);
    set_text(json, "problem", result->problem);
    set_text(json, "language", result->language);
    set_number(json, "time_limit_ms", result->time_limit_ms);
    set_text(json, "verdict", verdict_name(result->verdict));
    json_object_set_new(json, "score", json_of_number(result->score));
    set_text(json, "message", result->message ? result->message : "");
    for (guint i = 0; i < problem->groups->len; i++) {
        json_t *group = object_named(problem_group(problem, i)->name);
        set_text(group, "verdict", verdict_name(result->groups[i].verdict));
        json_object_set_new(group, "score", json_of_number(result->groups[i].score));
        json_array_append_new(groups, group);
    }
    for (guint i = 0; i < result->test_count; i++) {
        if (result->tests[i].verdict == VERDICT_SKIPPED) continue;
        json_t *test = object_named(problem_test(problem, i)->name);
        json_array_append_new(tests, with_test_result(test, &result->tests[i]));
    }
    json_object_set_new(json, "groups", groups);
    json_object_set_new(json, "tests", tests);
    return json;
}

static bool read_verdict(const json_t *json, Verdict *verdict, GError **error) {
    const char *name = NULL;
    if (!json_read_text(json, "verdict", &name, error)) return false;
    *verdict = verdict_named(name);
    return *verdict != VERDICT_COUNT || FAIL(error, STATUS_UNABLE, "unknown verdict '%.40s'", name);
}

static bool read_award(const json_t *json, Award *award, GError **error) {
    if (json_object_get(json, award_keys[AWARD_POINTS])) award->kind = AWARD_POINTS;
    if (json_object_get(json, award_keys[AWARD_FRACTION])) award->kind = AWARD_FRACTION;
    return award->kind == AWARD_FULL ||
           json_read_number(json, award_keys[award->kind], &award->value, error);
}

bool test_result_from_json(const json_t *json, TestResult *result, GError **error) {
    json_t *evidence = json_object_get(json, "evidence");
    result->was_stopped = json_is_true(json_object_get(json, "stopped"));
    result->is_hidden = json_is_true(json_object_get(json, "hidden"));
    bool ok = read_verdict(json, &result->verdict, error) &&
              read_award(json, &result->award, error) &&
              json_read_integer(json, "cpu_ms", JSON_MAX_INTEGER, &result->cpu_ms, error) &&
              json_read_integer(json, "memory_kib", JSON_MAX_INTEGER, &result->memory_kib, error) &&
              json_read_optional_text(json, "message", &result->message, error);
    if (ok && evidence && !json_is_null(evidence)) result->evidence = json_incref(evidence);
    if (!ok) test_result_clear(result);
    return ok;
}

static bool is_written_as(const char *name, const char *written) {
    if (g_str_equal(name, written)) return true;
    g_autoptr(json_t) json = json_of_text(name);
    return g_str_equal(json_string_value(json), written);
}

/* The tests stand in the problem's order, less those that were not run, so `*next` only moves on.
 */
static bool read_named_test(const Problem *problem, const json_t *json, SubmissionResult *result,
                            guint *next, GError **error) {
    const char *name = NULL;
    if (!json_read_text(json, "name", &name, error)) return false;
    for (; *next < result->test_count; ++*next)
        if (is_written_as(problem_test(problem, *next)->name, name))
            return test_result_from_json(json, &result->tests[(*next)++], error);
    return FAIL(error, STATUS_UNABLE, "'%.200s' is not in \"groups\", or is out of their order",
                name);
}

static bool read_tests(const Problem *problem, const json_t *json, SubmissionResult *result,
                       GError **error) {
    const json_t *tests = NULL;
    if (!json_read_list(json, "tests", &tests, error)) return false;
    guint next = 0;
    for (size_t i = 0; i < json_array_size(tests); i++) {
        if (read_named_test(problem, json_array_get(tests, i), result, &next, error)) continue;
        g_prefix_error(error, "tests[%zu]: ", i);
        return false;
    }
    return true;
}

static bool read_groups(const Problem *problem, const json_t *json, GroupResult *results,
                        GError **error) {
    const json_t *groups = NULL;
    if (!json_read_list(json, "groups", &groups, error)) return false;
    if (json_array_size(groups) != problem->groups->len)
        return FAIL(error, STATUS_UNABLE, "\"groups\" must have one item for each group");
    for (guint i = 0; i < problem->groups->len; i++) {
        const json_t *group = json_array_get(groups, i);
        if (read_verdict(group, &results[i].verdict, error) &&
            json_read_number(group, "score", &results[i].score, error))
            continue;
        g_prefix_error(error, "groups[%u]: ", i);
        return false;
    }
    return true;
}

SubmissionResult *submission_result_from_json(const Problem *problem, const json_t *json,
                                              GError **error) {
    const char *path = NULL;
    if (!json_read_text(json, "path", &path, error)) return NULL;
    g_autoptr(SubmissionResult) result = submission_result_new(problem, path);
    const bool ok =
        json_read_optional_text(json, "contestant", &result->contestant, error) &&
        json_read_optional_text(json, "problem", &result->problem, error) &&
        json_read_optional_text(json, "language", &result->language, error) &&
        json_read_integer(json, "time_limit_ms", JSON_MAX_INTEGER, &result->time_limit_ms, error) &&
        read_verdict(json, &result->verdict, error) &&
        json_read_number(json, "score", &result->score, error) &&
        json_read_optional_text(json, "message", &result->message, error) &&
        read_groups(problem, json, result->groups, error) &&
        read_tests(problem, json, result, error);
    return ok ? g_steal_pointer(&result) : NULL;
}
