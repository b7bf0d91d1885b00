#include "judge/problem/problem_json.h"

/* Release 1.0 had samples in the group of this name alone, so a file lists them only where that
 * would mislead. */
static bool is_named_sample(const TestGroup *group) { return g_str_equal(group->name, "sample"); }

static void add_samples(const Problem *problem, guint group, json_t *json) {
    g_autoptr(json_t) samples = json_array();
    bool name_tells = true;
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (test->group != group) continue;
        if (test->is_sample) json_array_append_new(samples, json_of_text(test->name));
        name_tells &= test->is_sample == is_named_sample(problem_group(problem, group));
    }
    if (!name_tells) json_object_set(json, "samples", samples);
}

static json_t *group_to_json(const Problem *problem, guint index) {
    const TestGroup *group = problem_group(problem, index);
    json_t *needs = json_array(), *tests = json_array();
    for (guint i = 0; i < group->needs->len; i++) {
        const TestGroup *needed = problem_group(problem, g_array_index(group->needs, guint, i));
        json_array_append_new(needs, json_of_text(needed->name));
    }
    for (guint i = 0; i < problem->tests->len; i++)
        if (problem_test(problem, i)->group == index)
            json_array_append_new(tests, json_of_text(problem_test(problem, i)->name));
    json_t *json = json_pack("{so so so so}", "name", json_of_text(group->name), "points",
                             json_of_number(group->points), "needs", needs, "tests", tests);
    add_samples(problem, index, json);
    if (group->parent != ROOT_GROUP)
        json_object_set_new(json, "parent",
                            json_of_text(problem_group(problem, (guint)group->parent)->name));
    return json;
}

json_t *problem_to_json(const Problem *problem) {
    json_t *about =
        json_pack("{so so}", "id", json_of_text(problem->id), "name", json_of_text(problem->name));
    json_object_update_missing(about, problem->details);
    json_t *limits = json_pack("{sI sI sI}", "time_ms", (json_int_t)problem->limits.time_ms,
                               "memory_bytes", (json_int_t)problem->limits.memory_bytes,
                               "output_bytes", (json_int_t)problem->limits.output_bytes);
    json_t *groups = json_array();
    for (guint i = 0; i < problem->groups->len; i++)
        json_array_append_new(groups, group_to_json(problem, i));
    return json_pack("{so so so so}", "problem", about, "limits", limits, "max_score",
                     json_of_number(problem_max_score(problem)), "groups", groups);
}

static bool read_limits(const json_t *json, JudgeLimits *limits, GError **error) {
    return json_read_integer(json, "time_ms", JSON_MAX_INTEGER, &limits->time_ms, error) &&
           json_read_integer(json, "memory_bytes", JSON_MAX_INTEGER, &limits->memory_bytes,
                             error) &&
           json_read_integer(json, "output_bytes", JSON_MAX_INTEGER, &limits->output_bytes, error);
}

static bool read_need(const Problem *problem, const json_t *name, GArray *needs, GError **error) {
    for (guint i = 0; i < problem->groups->len; i++) {
        if (g_strcmp0(json_string_value(name), problem_group(problem, i)->name) != 0) continue;
        g_array_append_val(needs, i);
        return true;
    }
    return FAIL(error, STATUS_UNABLE, "\"needs\" must list the names of earlier groups");
}

static bool read_group(const json_t *json, Problem *problem, GError **error) {
    const char *name = NULL;
    const json_t *need_names = NULL, *tests = NULL;
    double points = 0;
    if (!json_read_text(json, "name", &name, error) ||
        !json_read_number(json, "points", &points, error) ||
        !json_read_list(json, "needs", &need_names, error) ||
        !json_read_list(json, "tests", &tests, error))
        return false;
    g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
    for (size_t i = 0; i < json_array_size(need_names); i++)
        if (!read_need(problem, json_array_get(need_names, i), needs, error)) return false;
    const bool all_are_samples = is_named_sample(problem_add_group(problem, name, points, needs));
    const json_t *samples = json_object_get(json, "samples");
    for (size_t i = 0, listed = 0; i < json_array_size(tests); i++) {
        const char *test = json_string_value(json_array_get(tests, i));
        if (!test) return FAIL(error, STATUS_UNABLE, "\"tests\" must list names");
        const bool is_listed =
            json_equal(json_array_get(samples, listed), json_array_get(tests, i));
        listed += is_listed;
        problem_add_test(problem, test, NULL, NULL)->is_sample =
            samples ? is_listed : all_are_samples;
    }
    return true;
}

static bool read_groups(const json_t *json, Problem *problem, GError **error) {
    const json_t *groups = NULL;
    if (!json_read_list(json, "groups", &groups, error)) return false;
    if (json_array_size(groups) > PROBLEM_MAX_GROUPS)
        return FAIL(error, STATUS_UNABLE, "\"groups\" may list at most %d", PROBLEM_MAX_GROUPS);
    for (size_t i = 0; i < json_array_size(groups); i++) {
        if (read_group(json_array_get(groups, i), problem, error)) continue;
        g_prefix_error(error, "groups[%zu]: ", i);
        return false;
    }
    return true;
}

Problem *problem_from_json(const json_t *json, GError **error) {
    json_t *about = json_object_get(json, "problem");
    const char *id = NULL, *name = NULL;
    JudgeLimits limits = {0};
    if (!json_read_text(about, "id", &id, error) || !json_read_text(about, "name", &name, error)) {
        g_prefix_error(error, "problem: ");
        return NULL;
    }
    if (!read_limits(json_object_get(json, "limits"), &limits, error)) {
        g_prefix_error(error, "limits: ");
        return NULL;
    }
    g_autoptr(Problem) problem = problem_new(id, name, NULL, limits);
    json_object_update(problem->details, about);
    return read_groups(json, problem, error) ? g_steal_pointer(&problem) : NULL;
}
