#include "maze/tests.h"

#include "gen/generate.h"
#include "gen/maze/maze_list.h"
#include "maze/plugin.h"
#include "toolkit/generate/make.h"

static bool is_intact(const TestFolder *folder, const PlannedTest *test, const char *suffix,
                      Digest *sum) {
    g_autofree char *path = planned_test_path(test, suffix);
    return test_folder_holds(folder, path, sum);
}

/* If the plan's tests are all here and intact, marks it current and gives it their names. */
static void recall(const TestFolder *folder, Plan *plan) {
    g_auto(GStrv) names = test_folder_recall(folder, &plan->key);
    plan->is_current = names != NULL;
    for (guint i = 0; plan->is_current && names[i]; i++) {
        plan_add_test(plan, g_strdup(names[i]));
        PlannedTest *test = plan_test(plan, i);
        plan->is_current = is_intact(folder, test, ".in", &test->input) &&
                           is_intact(folder, test, ".ans", &test->answer);
    }
    if (!plan->is_current) g_array_set_size(plan->tests, 0);
}

static bool write_to_stage(Generation *generation, TestFolder *folder, GError **error) {
    const GPtrArray *plans = generation_plans(generation);
    const char *stage = NULL;
    for (guint i = 0; i < plans->len; i++) {
        const Plan *plan = plans->pdata[i];
        if (!plan->is_current && plan->tests->len > 0 &&
            !(stage = test_folder_stage(folder, plan->item->group->name, error)))
            return false;
    }
    return !stage || generation_write(generation, stage, error);
}

static void add_plan(const Plan *plan, TestFolder *folder, const char *path, TestList *tests) {
    g_autofree const char **names = g_new0(const char *, plan->tests->len + 1);
    for (guint i = 0; i < plan->tests->len; i++) {
        const PlannedTest *test = plan_test(plan, i);
        g_autofree char *name = planned_test_path(test, "");
        names[i] = test->name;
        test_folder_add(folder, name, &test->input, &test->answer);
        test_list_add(tests, path, name);
    }
    test_folder_note(folder, &plan->key, names);
}

TestList *generate_tests(const Spec *spec, GenerateOptions options, GenerateCounts *counts,
                         GError **error) {
    g_autofree char *path =
        options.folder ? g_strdup(options.folder) : default_tests_folder(spec->folder);
    g_autoptr(Generation) generation =
        generation_new(spec, path, options.jobs, options.observer, error);
    g_autoptr(TestFolder) folder = generation ? test_folder_open(path, error) : NULL;
    if (!folder) return NULL;
    const GPtrArray *plans = generation_plans(generation);
    for (guint i = 0; i < plans->len; i++) recall(folder, plans->pdata[i]);
    if (!generation_draw(generation, error) || !write_to_stage(generation, folder, error))
        return NULL;
    g_autoptr(TestList) tests = test_list_new();
    for (guint i = 0; i < plans->len; i++) add_plan(plans->pdata[i], folder, path, tests);
    return test_folder_commit(folder, counts ? counts : &(GenerateCounts){0}, options.observer,
                              error)
               ? g_steal_pointer(&tests)
               : NULL;
}

static TestList *make_all(const Problem *problem, const char *folder, const JudgeOptions *options,
                          GenerateCounts *counts, GError **error) {
    return generate_tests(maze_spec(problem),
                          (GenerateOptions){folder, options->jobs, options->observer}, counts,
                          error);
}

const GenerateHooks maze_generate_hooks = {.make_all = make_all};

bool tests_add_fingerprints(const Spec *spec, const TestList *tests, const char *path, guint *added,
                            GError **error) {
    g_autoptr(GArray) fingerprints = g_array_new(FALSE, FALSE, sizeof(Fingerprint));
    for (guint i = 0; i < tests->len; i++) {
        const Variant *variant = spec->variant;
        g_autoptr(MazeList) mazes =
            maze_list_read(test_list_at(tests, i)->input_path, &variant, NULL, error);
        if (!mazes) return false;
        for (guint k = 0; k < mazes->len; k++) {
            const Fingerprint each = maze_fingerprint_of_all_symmetries(maze_list_at(mazes, k));
            g_array_append_val(fingerprints, each);
        }
    }
    return fingerprint_list_extend_file(path, fingerprints, added, error);
}
