#include "checker/batch/batch_json.h"

static const char *const tie_names[] = {[TIES_ANY] = "any", [TIES_CANONICAL] = "canonical"};

static json_t *group_to_json(const Batch *batch, guint index) {
    const BatchGroup *group = batch_group(batch, index);
    json_t *needs = json_array(), *tests = json_array();
    for (guint i = 0; i < group->needs->len; i++) {
        const BatchGroup *needed = batch_group(batch, g_array_index(group->needs, guint, i));
        json_array_append_new(needs, json_of_text(needed->name));
    }
    for (guint i = 0; i < batch->tests->len; i++)
        if (batch_test(batch, i)->group == index)
            json_array_append_new(tests, json_of_text(batch_test(batch, i)->name));
    return json_pack("{so si so so}", "name", json_of_text(group->name), "points", group->points,
                     "needs", needs, "tests", tests);
}

json_t *batch_to_json(const Batch *batch) {
    const Variant *variant = batch->check.variant;
    json_t *problem =
        json_pack("{so so ss? ss}", "id", json_of_text(batch->problem_id), "name",
                  json_of_text(batch->problem_name), "variant", variant ? variant->name : NULL,
                  "ties", tie_names[batch->check.ties]);
    json_t *limits = json_pack("{sI sI sI}", "time_ms", (json_int_t)batch->limits.time_ms,
                               "memory_bytes", (json_int_t)batch->limits.memory_bytes,
                               "output_bytes", (json_int_t)batch->limits.output_bytes);
    json_t *groups = json_array();
    for (guint i = 0; i < batch->groups->len; i++)
        json_array_append_new(groups, group_to_json(batch, i));
    return json_pack("{so so si so}", "problem", problem, "limits", limits, "max_score",
                     batch_max_score(batch), "groups", groups);
}

static bool read_rules(const json_t *problem, CheckRules *rules, GError **error) {
    const char *variant = NULL, *ties = NULL;
    if (!json_read_text(problem, "variant", &variant, error) ||
        !json_read_text(problem, "ties", &ties, error))
        return false;
    rules->variant = variant_named(variant);
    rules->ties = g_str_equal(ties, tie_names[TIES_CANONICAL]) ? TIES_CANONICAL : TIES_ANY;
    if (!rules->variant) return FAIL(error, STATUS_UNABLE, "unknown variant '%.40s'", variant);
    return g_str_equal(ties, tie_names[rules->ties]) ||
           FAIL(error, STATUS_UNABLE, "unknown tie rule '%.40s'", ties);
}

static bool read_limits(const json_t *json, JudgeLimits *limits, GError **error) {
    return json_read_integer(json, "time_ms", JSON_MAX_INTEGER, &limits->time_ms, error) &&
           json_read_integer(json, "memory_bytes", JSON_MAX_INTEGER, &limits->memory_bytes,
                             error) &&
           json_read_integer(json, "output_bytes", JSON_MAX_INTEGER, &limits->output_bytes, error);
}

static bool read_need(const Batch *batch, const json_t *name, GArray *needs, GError **error) {
    for (guint i = 0; i < batch->groups->len; i++) {
        if (g_strcmp0(json_string_value(name), batch_group(batch, i)->name) != 0) continue;
        g_array_append_val(needs, i);
        return true;
    }
    return FAIL(error, STATUS_UNABLE, "\"needs\" must list the names of earlier groups");
}

static bool read_group(const json_t *json, Batch *batch, GError **error) {
    const char *name = NULL;
    const json_t *need_names = NULL, *tests = NULL;
    int points = 0;
    const int points_left = BATCH_MAX_POINTS - batch_max_score(batch);
    if (!json_read_text(json, "name", &name, error) ||
        !json_read_int(json, "points", points_left, &points, error) ||
        !json_read_list(json, "needs", &need_names, error) ||
        !json_read_list(json, "tests", &tests, error))
        return false;
    g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
    for (size_t i = 0; i < json_array_size(need_names); i++)
        if (!read_need(batch, json_array_get(need_names, i), needs, error)) return false;
    batch_add_group(batch, name, points, needs);
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const char *test = json_string_value(json_array_get(tests, i));
        if (!test) return FAIL(error, STATUS_UNABLE, "\"tests\" must list names");
        batch_add_test(batch, test, NULL, NULL);
    }
    return true;
}

static bool read_groups(const json_t *json, Batch *batch, GError **error) {
    const json_t *groups = NULL;
    if (!json_read_list(json, "groups", &groups, error)) return false;
    if (json_array_size(groups) > BATCH_MAX_GROUPS)
        return FAIL(error, STATUS_UNABLE, "\"groups\" may list at most %d", BATCH_MAX_GROUPS);
    for (size_t i = 0; i < json_array_size(groups); i++) {
        if (read_group(json_array_get(groups, i), batch, error)) continue;
        g_prefix_error(error, "groups[%zu]: ", i);
        return false;
    }
    return true;
}

Batch *batch_from_json(const json_t *json, GError **error) {
    const json_t *problem = json_object_get(json, "problem");
    const char *id = NULL, *name = NULL;
    CheckRules rules = {0};
    JudgeLimits limits = {0};
    if (!json_read_text(problem, "id", &id, error) ||
        !json_read_text(problem, "name", &name, error) || !read_rules(problem, &rules, error)) {
        g_prefix_error(error, "problem: ");
        return NULL;
    }
    if (!read_limits(json_object_get(json, "limits"), &limits, error)) {
        g_prefix_error(error, "limits: ");
        return NULL;
    }
    g_autoptr(Batch) batch = batch_new(id, name, rules, limits);
    return read_groups(json, batch, error) ? g_steal_pointer(&batch) : NULL;
}
