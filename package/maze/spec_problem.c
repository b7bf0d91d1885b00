#include "package/maze/spec_problem.h"

#include "package/maze/checker.h"

JudgeLimits spec_judge_limits(const Spec *spec) {
    const SpecLimits *limits = &spec->limits;
    return (JudgeLimits){limits->time_ms, limits->memory_bytes, limits->output_bytes};
}

static bool fills_the_groups(const Spec *spec, const TestSet *tests) {
    g_autoptr(GHashTable) filled = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < tests->len; i++) {
        char *group = test_set_at(tests, i)->group;
        if (!spec_group_named(spec, group)) return false;
        g_hash_table_add(filled, group);
    }
    return g_hash_table_size(filled) == spec->groups->len;
}

/* A NULL group takes them all. */
static void add_tests(Problem *problem, const TestSet *tests, const Group *group) {
    for (guint i = 0; i < tests->len; i++) {
        const TestFile *test = test_set_at(tests, i);
        if (!group || g_str_equal(test->group, group->name))
            problem_add_test(problem, test->full_name, test->input_path, test->answer_path)
                ->is_sample = group && group->is_sample;
    }
}

Problem *problem_of_spec(const Spec *spec, const TestSet *tests) {
    Problem *problem = maze_problem_new(spec->id, spec_name(spec, "en"), spec_check_rules(spec),
                                        spec_judge_limits(spec));
    if (!fills_the_groups(spec, tests)) {
        problem_add_group(problem, "all", 0, NULL);
        add_tests(problem, tests, NULL);
        return problem;
    }
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *group = spec_group(spec, i);
        problem_add_group(problem, group->name, group->points, group->needs);
        add_tests(problem, tests, group);
    }
    return problem;
}
