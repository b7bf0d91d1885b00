#include "toolkit/problem/problem_json.h"

/* The file says which tests are samples only where this is not so. */
static bool is_sample_by_default(const TestGroup *group) {
    return g_str_equal(group->name, "sample");
}

static json_t *group_to_json(const Problem *problem, guint index) {
    const TestGroup *group = problem_group(problem, index);
    json_t *needs = json_array(), *tests = json_array();
    g_autoptr(json_t) samples = json_array();
    for (guint i = 0; i < group->needs->len; i++) {
        const TestGroup *needed = problem_group(problem, g_array_index(group->needs, guint, i));
        json_array_append_new(needs, json_of_text(needed->name));
    }
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (test->group != index) continue;
        json_array_append_new(tests, json_of_text(test->name));
        if (test->is_sample) json_array_append_new(samples, json_of_text(test->name));
    }
    json_t *json = json_pack("{so so so so}", "name", json_of_text(group->name), "points",
                             json_of_number(group->points), "needs", needs, "tests", tests);
    if (json_array_size(samples) != (is_sample_by_default(group) ? json_array_size(tests) : 0))
        json_object_set(json, "samples", samples);
    if (group->parent != ROOT_GROUP)
        json_object_set_new(json, "parent",
                            json_of_text(problem_group(problem, (guint)group->parent)->name));
    if (group->rules.is_left_out) json_object_set_new(json, "left_out", json_true());
    return json;
}

/* The group of each test, where a group's own tests do not all run before the next group's. */
static json_t *order_to_json(const Problem *problem) {
    g_autoptr(json_t) order = json_array();
    bool is_mixed = false;
    for (guint i = 0; i < problem->tests->len; i++) {
        const guint group = problem_test(problem, i)->group;
        json_array_append_new(order, json_integer(group));
        is_mixed = is_mixed || (i > 0 && group < problem_test(problem, i - 1)->group);
    }
    return is_mixed ? g_steal_pointer(&order) : NULL;
}

/* Each test's own time and memory, where any has them. */
static json_t *test_limits_to_json(const Problem *problem) {
    g_autoptr(json_t) list = json_array();
    bool has_any = false;
    for (guint i = 0; i < problem->tests->len; i++) {
        const JudgeLimits limits = problem_test(problem, i)->limits;
        json_array_append_new(
            list, json_pack("[I I]", (json_int_t)limits.time_ms, (json_int_t)limits.memory_bytes));
        has_any = has_any || limits.time_ms || limits.memory_bytes;
    }
    return has_any ? g_steal_pointer(&list) : NULL;
}

/* NULL where the groups' points tell. */
static json_t *scored_to_json(const Problem *problem) {
    bool has_points = false;
    for (guint i = 0; i < problem->groups->len; i++)
        has_points = has_points || problem_group(problem, i)->points > 0;
    return has_points == problem->is_scored ? NULL : json_boolean(problem->is_scored);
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
    return json_pack("{so so so so so* so* so* so*}", "problem", about, "limits", limits,
                     "max_score", json_of_number(problem_max_score(problem)), "groups", groups,
                     "order", order_to_json(problem), "test_limits", test_limits_to_json(problem),
                     "scored", scored_to_json(problem), "lowest_wins",
                     problem->lowest_wins ? json_true() : NULL);
}

static bool read_limits(const json_t *json, JudgeLimits *limits, GError **error) {
    return json_read_integer(json, "time_ms", JSON_MAX_INTEGER, &limits->time_ms, error) &&
           json_read_integer(json, "memory_bytes", JSON_MAX_INTEGER, &limits->memory_bytes,
                             error) &&
           json_read_integer(json, "output_bytes", JSON_MAX_INTEGER, &limits->output_bytes, error);
}

/* ROOT_GROUP if no group so far has that name. */
static int group_named(const Problem *problem, const json_t *name) {
    for (guint i = 0; i < problem->groups->len; i++)
        if (g_strcmp0(json_string_value(name), problem_group(problem, i)->name) == 0) return (int)i;
    return ROOT_GROUP;
}

static bool read_tests(const json_t *tests, const json_t *samples, Problem *problem,
                       GError **error) {
    const TestGroup *group = problem_group(problem, problem->groups->len - 1);
    for (size_t i = 0, next_sample = 0; i < json_array_size(tests); i++) {
        const json_t *name = json_array_get(tests, i);
        if (!json_is_string(name)) return FAIL(error, STATUS_UNABLE, "\"tests\" must list names");
        const bool is_listed = json_equal(name, json_array_get(samples, next_sample));
        next_sample += is_listed;
        problem_add_test(problem, json_string_value(name), NULL, NULL)->is_sample =
            samples ? is_listed : is_sample_by_default(group);
    }
    return true;
}

static bool read_group(const json_t *json, Problem *problem, GError **error) {
    const char *name = NULL;
    const json_t *need_names = NULL, *tests = NULL, *parent_name = json_object_get(json, "parent");
    double points = 0;
    if (!json_read_text(json, "name", &name, error) ||
        !json_read_number(json, "points", &points, error) ||
        !json_read_list(json, "needs", &need_names, error) ||
        !json_read_list(json, "tests", &tests, error))
        return false;
    g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
    for (size_t i = 0; i < json_array_size(need_names); i++) {
        const int need = group_named(problem, json_array_get(need_names, i));
        if (need == ROOT_GROUP)
            return FAIL(error, STATUS_UNABLE, "\"needs\" must list the names of earlier groups");
        g_array_append_val(needs, need);
    }
    const int parent = group_named(problem, parent_name);
    if (parent_name && parent == ROOT_GROUP)
        return FAIL(error, STATUS_UNABLE, "\"parent\" must name an earlier group");
    TestGroup *group = problem_add_group(problem, name, points, needs);
    group->parent = parent;
    group->rules.is_left_out = json_is_true(json_object_get(json, "left_out"));
    if (points < 0 || problem_max_score(problem) > PROBLEM_MAX_POINTS)
        return FAIL(error, STATUS_UNABLE,
                    "\"points\" must be a whole number or a fraction from 0, and total at most %d",
                    PROBLEM_MAX_POINTS);
    return read_tests(tests, json_object_get(json, "samples"), problem, error);
}

/* The tests stand group by group. Puts them in the order in which they ran. */
static bool read_order(const json_t *order, Problem *problem, GError **error) {
    if (!order) return true;
    const guint count = problem->tests->len;
    g_autofree guint *next = g_new0(guint, problem->groups->len + 1);
    for (guint i = count; i-- > 0;) next[problem_test(problem, i)->group] = i;
    g_autofree TestCase *ordered = g_new(TestCase, count + 1);
    bool fits = json_array_size(order) == count;
    for (guint i = 0; fits && i < count; i++) {
        const json_int_t group = json_integer_value(json_array_get(order, i));
        fits = group >= 0 && group < problem->groups->len && next[group] < count &&
               problem_test(problem, next[group])->group == group;
        if (fits) ordered[i] = *problem_test(problem, next[group]++);
    }
    for (guint i = 0; fits && i < count; i++) *problem_test(problem, i) = ordered[i];
    return fits || FAIL(error, STATUS_UNABLE, "\"order\" must give the group of each test");
}

static void read_test_limits(const json_t *list, Problem *problem) {
    for (guint i = 0; i < problem->tests->len; i++) {
        const json_t *pair = json_array_get(list, i);
        problem_test(problem, i)->limits =
            (JudgeLimits){.time_ms = MAX(json_integer_value(json_array_get(pair, 0)), 0),
                          .memory_bytes = MAX(json_integer_value(json_array_get(pair, 1)), 0)};
    }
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
    g_autoptr(Problem) problem = problem_new(id, name, limits);
    json_object_update(problem->details, about);
    if (!read_groups(json, problem, error) ||
        !read_order(json_object_get(json, "order"), problem, error))
        return NULL;
    read_test_limits(json_object_get(json, "test_limits"), problem);
    const json_t *scored = json_object_get(json, "scored");
    if (scored) problem->is_scored = json_is_true(scored);
    problem->lowest_wins = json_is_true(json_object_get(json, "lowest_wins"));
    problem->root.points = json_number_value(json_object_get(json, "max_score"));
    return g_steal_pointer(&problem);
}
