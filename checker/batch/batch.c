#include "checker/batch/batch.h"

static void clear_group(gpointer item) {
    BatchGroup *group = item;
    g_free(group->name);
    g_array_unref(group->needs);
}

static void clear_test(gpointer item) {
    BatchTest *test = item;
    g_free(test->name);
    g_free(test->input_path);
    g_free(test->answer_path);
}

static GArray *test_array_new(void) {
    GArray *tests = g_array_new(FALSE, FALSE, sizeof(BatchTest));
    g_array_set_clear_func(tests, clear_test);
    return tests;
}

Batch *batch_new(const char *problem_id, const char *problem_name, CheckRules check,
                 JudgeLimits limits) {
    Batch *batch = g_atomic_rc_box_new0(Batch);
    batch->problem_id = g_strdup(problem_id);
    batch->problem_name = g_strdup(problem_name);
    batch->check = check;
    batch->limits = limits;
    batch->groups = g_array_new(FALSE, FALSE, sizeof(BatchGroup));
    g_array_set_clear_func(batch->groups, clear_group);
    batch->tests = test_array_new();
    return batch;
}

Batch *batch_ref(Batch *batch) { return g_atomic_rc_box_acquire(batch); }

static void clear_batch(gpointer box) {
    Batch *batch = box;
    g_free(batch->problem_id);
    g_free(batch->problem_name);
    g_array_unref(batch->groups);
    g_array_unref(batch->tests);
}

void batch_unref(Batch *batch) {
    if (batch) g_atomic_rc_box_release_full(batch, clear_batch);
}

void batch_add_group(Batch *batch, const char *name, int points, const GArray *needs) {
    const BatchGroup group = {g_strdup(name), points, g_array_new(FALSE, FALSE, sizeof(guint))};
    if (needs) g_array_append_vals(group.needs, needs->data, needs->len);
    g_array_append_val(batch->groups, group);
}

void batch_add_test(Batch *batch, const char *name, const char *input_path,
                    const char *answer_path) {
    const BatchTest test = {g_strdup(name), batch->groups->len - 1, g_strdup(input_path),
                            g_strdup(answer_path)};
    g_array_append_val(batch->tests, test);
}

bool batch_pick_tests(Batch *batch, const Pattern *pattern, GError **error) {
    g_autoptr(GArray) picked = test_array_new();
    for (guint i = 0; i < batch->tests->len; i++) {
        BatchTest *test = &g_array_index(batch->tests, BatchTest, i);
        if (!pattern_matches(pattern, test->name)) continue;
        g_array_append_val(picked, *test);
        *test = (BatchTest){0};
    }
    if (picked->len == 0)
        return FAIL(error, STATUS_UNABLE, "no test matches '%s'; their names are like '%s'",
                    pattern_source(pattern),
                    batch->tests->len ? batch_test(batch, 0)->name : "group/name");
    g_array_unref(batch->tests);
    batch->tests = g_steal_pointer(&picked);
    return true;
}

static int total_points(const Batch *batch) {
    int total = 0;
    for (guint i = 0; i < batch->groups->len; i++) total += batch_group(batch, i)->points;
    return total;
}

bool batch_is_scored(const Batch *batch) { return total_points(batch) > 0; }

int batch_max_score(const Batch *batch) {
    return batch_is_scored(batch) ? total_points(batch) : PASS_SCORE;
}
