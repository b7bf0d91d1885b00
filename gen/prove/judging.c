#include "gen/prove/judging.h"

JudgeLimits problem_judge_limits(const Problem *problem) {
    const ProblemLimits *limits = &problem->limits;
    return (JudgeLimits){limits->time_ms, limits->memory_bytes, limits->output_bytes};
}

static bool fills_the_groups(const Problem *problem, const TestSet *tests) {
    g_autoptr(GHashTable) filled = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < tests->len; i++) {
        char *group = test_set_at(tests, i)->group;
        if (!problem_group_named(problem, group)) return false;
        g_hash_table_add(filled, group);
    }
    return g_hash_table_size(filled) == problem->groups->len;
}

/* A NULL group takes them all. */
static void add_tests(Batch *batch, const TestSet *tests, const char *group) {
    for (guint i = 0; i < tests->len; i++) {
        const TestFile *test = test_set_at(tests, i);
        if (!group || g_str_equal(test->group, group))
            batch_add_test(batch, test->full_name, test->input_path, test->answer_path);
    }
}

Batch *problem_batch(const Problem *problem, const TestSet *tests) {
    Batch *batch = batch_new(problem->id, problem_name(problem, "en"), problem_check_rules(problem),
                             problem_judge_limits(problem));
    if (!fills_the_groups(problem, tests)) {
        batch_add_group(batch, "all", 0, NULL);
        add_tests(batch, tests, NULL);
        return batch;
    }
    for (guint i = 0; i < problem->groups->len; i++) {
        const Group *group = problem_group(problem, i);
        batch_add_group(batch, group->name, group->points, group->needs);
        add_tests(batch, tests, group->name);
    }
    return batch;
}
