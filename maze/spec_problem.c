#include "maze/spec_problem.h"

#include "gen/maze/input_file.h"
#include "maze/checker.h"
#include "maze/tests.h"
#include "solver/limits.h"

/* Tests from elsewhere that leave out a group with points cannot earn its full score, so they are
 * judged as pass or fail. The problem's own tests always keep its groups. */
static bool fits_the_groups(const Spec *spec, const TestList *tests) {
    g_autofree char *own_folder = default_tests_folder(spec->folder);
    g_autoptr(GHashTable) filled = g_hash_table_new(g_str_hash, g_str_equal);
    bool are_own = true;
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *test = test_list_at(tests, i);
        g_autofree char *folder = g_path_get_dirname(test->name);
        const Group *group = spec_group_named(spec, folder);
        if (!group) return false;
        g_hash_table_add(filled, group->name);
        are_own = are_own && g_str_has_prefix(test->input_path, own_folder);
    }
    for (guint i = 0; i < spec->groups->len && !are_own; i++) {
        const Group *group = spec_group(spec, i);
        if (!g_hash_table_contains(filled, group->name) && (group->points > 0 || !spec->is_scored))
            return false;
    }
    return true;
}

/* A NULL group takes them all. */
static void add_tests(Problem *problem, const TestList *tests, const Group *group) {
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *test = test_list_at(tests, i);
        if (!group || test_is_in(test, group->name))
            problem_add_test(problem, test->name, test->input_path, test->answer_path)->is_sample =
                group && group->is_sample;
    }
}

Problem *problem_without_tests(const Spec *spec) {
    Problem *problem =
        maze_problem_new(spec->id, spec_name(spec, "en"), spec_check_rules(spec), spec->limits);
    problem->input_file = g_strdup(spec->input_file);
    problem->output_file = g_strdup(spec->output_file);
    return problem;
}

Problem *problem_of_spec(const Spec *spec, const TestList *tests) {
    Problem *problem = problem_without_tests(spec);
    if (!fits_the_groups(spec, tests)) {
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

static void warn_of_loose_form(const Spec *spec, const TestList *tests, const Observer *observer) {
    const MazeLimits any = {MAZE_MAX_SIDE, MAZE_MAX_SIDE, INT64_MAX, 0};
    g_autoptr(GError) first = NULL;
    guint count = 0;
    for (guint i = 0; i < tests->len; i++) {
        g_auto(InputFile) input = {0};
        InputFault fault;
        if (input_file_open(&input, test_list_at(tests, i)->input_path, NULL) &&
            !validate_input(spec->variant, any, &input.scanner, &fault) && count++ == 0)
            fail_at_fault(&first, STATUS_WRONG, input.name, &fault);
    }
    if (first)
        observer_warn(observer,
                      "%s; programs get %u test%s like this one unchanged, and a right program may "
                      "fail there",
                      first->message, COUNTED(count));
}

void spec_warn_of_tests(const Spec *spec, const TestList *tests, bool are_given,
                        const Observer *observer) {
    if (are_given) warn_of_loose_form(spec, tests, observer);
    if (!fits_the_groups(spec, tests)) {
        if (spec->is_scored)
            observer_warn(observer, "these tests do not fill the problem's groups, so submissions "
                                    "pass or fail as a whole");
        return;
    }
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *group = spec_group(spec, i);
        bool has_tests = false;
        for (guint k = 0; k < tests->len && !has_tests; k++)
            has_tests = test_is_in(test_list_at(tests, k), group->name);
        if (!has_tests && group->points > 0)
            observer_warn(observer,
                          "%s: the group '%s' has no tests, so nobody earns its %d points",
                          spec->spec_path, group->name, group->points);
    }
}
