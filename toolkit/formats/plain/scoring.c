#include "toolkit/formats/plain/scoring.h"

#include "toolkit/base/suggestion.h"

#define SAMPLES "sample"

/* ---- Which subtask a test is in */

/* The length of the path, with its last '/', that all the secret tests lie below. */
static size_t common_folder_length(const Problem *problem) {
    const char *first = NULL;
    size_t length = 0;
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (test->is_sample) continue;
        if (!first) length = strlen(first = test->name);
        size_t same = 0;
        while (same < length && first[same] == test->name[same]) same++;
        for (length = same; length > 0 && first[length - 1] != '/';) length--;
    }
    return length;
}

/* The first folder below the common one, as "small" in tests/small/1 or in in/small/1. Where all
 * the tests share one folder, that is the only subtask. NULL for a test that is in none. */
static char *subtask_of(const char *name, size_t common, bool are_in_one_folder) {
    if (are_in_one_folder) {
        g_autofree char *folder = g_strndup(name, common);
        return common > 0 ? g_path_get_basename(folder) : NULL;
    }
    const char *end = strchr(name + common, '/');
    return end ? g_strndup(name + common, (gsize)(end - name) - common) : NULL;
}

/* Of the name of each test's subtask. A sample's is NULL. */
static GPtrArray *find_subtasks(const Problem *problem, GError **error) {
    const size_t common = common_folder_length(problem);
    bool are_in_one_folder = true;
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (!test->is_sample && strchr(test->name + common, '/')) are_in_one_folder = false;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        char *name = test->is_sample ? NULL : subtask_of(test->name, common, are_in_one_folder);
        g_ptr_array_add(names, name);
        if (name || test->is_sample) continue;
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "the test %s lies in no subfolder, so it is in no subtask", test->name);
        return NULL;
    }
    return g_steal_pointer(&names);
}

/* ---- Groups */

/* Makes the groups anew: the samples, and then one for each of `names`, in the order of their first
 * tests. `names` has one for each test. A sample's is NULL. */
static void regroup(Problem *problem, const GPtrArray *names) {
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(TestCase));
    g_array_append_vals(tests, problem->tests->data, problem->tests->len);
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
    guint placed = 0;
    g_array_set_size(problem->groups, 0);
    for (int first = -1; first < (int)names->len; first++) {
        const char *name = first < 0 ? NULL : names->pdata[first];
        if (first >= 0 && (!name || !g_hash_table_add(done, (gpointer)name))) continue;
        const guint before = placed;
        for (guint i = 0; i < names->len; i++) {
            if (g_strcmp0(names->pdata[i], name) != 0) continue;
            *problem_test(problem, placed) = g_array_index(tests, TestCase, i);
            problem_test(problem, placed++)->group = problem->groups->len;
        }
        if (placed > before) problem_add_group(problem, name ? name : SAMPLES, 0, NULL);
    }
    g_assert(placed == problem->tests->len);
    problem->root.rules = (GroupRules){.score = SCORE_SUM, .goes_on = true};
    problem->is_scored = true;
}

static void score_by_tests(Problem *problem) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint count = 0;
    for (guint i = 0; i < problem->tests->len; i++) {
        const bool is_sample = problem_test(problem, i)->is_sample;
        g_ptr_array_add(names, is_sample ? NULL : (gpointer) "secret");
        count += !is_sample;
    }
    regroup(problem, names);
    TestGroup *secret = problem_group(problem, problem->groups->len - 1);
    secret->points = PASS_SCORE;
    secret->rules = (GroupRules){.score = SCORE_SUM, .goes_on = true};
    for (guint i = problem->tests->len - count; i < problem->tests->len; i++)
        problem_test(problem, i)->points = (double)PASS_SCORE / count;
}

/* The groups from `first` on are the subtasks. */
static bool give_points(Problem *problem, guint first, const GArray *subtasks, GError **error) {
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = first; i < problem->groups->len; i++)
        g_ptr_array_add(folders, problem_group(problem, i)->name);
    g_ptr_array_add(folders, NULL);
    for (guint i = 0; i < subtasks->len; i++) {
        const SubtaskPoints *subtask = &g_array_index(subtasks, SubtaskPoints, i);
        guint index = first;
        while (index < problem->groups->len &&
               !g_str_equal(problem_group(problem, index)->name, subtask->name))
            index++;
        if (index == problem->groups->len) {
            g_autofree char *advice =
                suggestion_for(subtask->name, (const char *const *)folders->pdata);
            return FAIL(error, STATUS_UNABLE, "the subtask '%.40s' is no subfolder of tests; %s",
                        subtask->name, advice);
        }
        problem_group(problem, index)->points = subtask->points;
        g_hash_table_add(named, subtask->name);
    }
    for (gpointer *folder = folders->pdata; *folder; folder++)
        if (!g_hash_table_contains(named, *folder))
            return FAIL(error, STATUS_UNABLE,
                        "'subtasks' gives the subfolder '%s' no points; add it, if only with 0",
                        (const char *)*folder);
    return true;
}

static bool score_by_subtasks(Problem *problem, const GArray *subtasks, GError **error) {
    g_autoptr(GPtrArray) names = find_subtasks(problem, error);
    if (!names) return false;
    if (g_ptr_array_find(names, NULL, NULL))
        for (guint i = 0; i < names->len; i++)
            if (g_strcmp0(names->pdata[i], SAMPLES) == 0)
                return FAIL(error, STATUS_UNABLE, "the subtask of %s needs another name than '%s'",
                            problem_test(problem, i)->name, SAMPLES);
    regroup(problem, names);
    const guint first = problem_test(problem, 0)->is_sample ? 1 : 0;
    if (subtasks) return give_points(problem, first, subtasks, error);
    for (guint i = first; i < problem->groups->len; i++)
        problem_group(problem, i)->points = (double)PASS_SCORE / (problem->groups->len - first);
    problem->root.points = PASS_SCORE;
    return true;
}

bool plain_score(Problem *problem, const char *scoring, const GArray *subtasks, GError **error) {
    if (!scoring) scoring = subtasks ? "subtasks" : "all";
    if (!g_strv_contains((const char *const[]){"all", "tests", "subtasks", NULL}, scoring))
        return FAIL(error, STATUS_UNABLE, "scoring is all, tests or subtasks, not '%.40s'",
                    scoring);
    if (subtasks && !g_str_equal(scoring, "subtasks"))
        return FAIL(error, STATUS_UNABLE, "'subtasks' has no use with 'scoring: %s'", scoring);
    /* A problem with a defect is not judged, and may have no secret test. */
    if (g_str_equal(scoring, "all") || problem->defect) return true;
    if (g_str_equal(scoring, "subtasks")) return score_by_subtasks(problem, subtasks, error);
    score_by_tests(problem);
    return true;
}
