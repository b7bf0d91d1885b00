#include "toolkit/generate/own_input.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/base/text_file.h"
#include "toolkit/generate/test_folder.h"

/* "small" names secret/small, and secret/1-small too. */
static bool names_group(const char *name, const char *group) {
    const char *slash = strrchr(group, '/'), *base = slash ? slash + 1 : group;
    const char *after_number = base + strspn(base, G_CSET_DIGITS);
    return g_str_equal(name, group) || g_str_equal(name, base) ||
           (*after_number == '-' && g_str_equal(name, after_number + 1));
}

bool group_of_flag(const Problem *problem, const char *name, int *group, GError **error) {
    *group = ROOT_GROUP;
    if (!name) return true;
    g_autofree const char **known = g_new0(const char *, problem->groups->len + 1);
    for (guint i = 0; i < problem->groups->len; i++) {
        known[i] = problem_group(problem, i)->name;
        if (g_str_equal(name, known[i]) || (*group == ROOT_GROUP && names_group(name, known[i])))
            *group = (int)i;
    }
    if (*group != ROOT_GROUP) return true;
    g_autofree char *advice = known[0] ? suggestion_for(name, known) : g_strdup("it has none");
    return FAIL(error, STATUS_UNABLE, "the problem has no group '%.60s'; %s", name, advice);
}

const TestCase *typical_test(const Problem *problem, int group) {
    const TestCase *found = NULL;
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (problem_group_is_within(problem, (int)test->group, group) &&
            (!found || found->is_sample || !test->is_sample))
            found = test;
    }
    return found;
}

const TestCase *test_of_file(const Problem *problem, const char *path) {
    g_autofree char *real_path = realpath(path, NULL),
                    *generated = default_tests_folder(problem->folder);
    for (guint i = 0; real_path && i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        g_autofree char *made = g_strconcat(generated, "/", test->name, ".in", NULL);
        g_autofree char *real_made = realpath(made, NULL),
                        *real_stored = test->input_path ? realpath(test->input_path, NULL) : NULL;
        if (g_strcmp0(real_path, real_made) == 0 || g_strcmp0(real_path, real_stored) == 0)
            return test;
    }
    return NULL;
}

bool problem_needs_answers(const Problem *problem) {
    return problem->task.passes == 0 && !problem->task.manager.source.path &&
           (!problem->interactor.path || problem->checker.path);
}

const PlanProgram *solution_for_own_input(const Problem *problem, const TestCase *model) {
    if (model && model->recipe) return model->recipe->solution;
    for (guint i = problem->tests->len; i-- > 0;)
        if (problem_test(problem, i)->recipe) return problem_test(problem, i)->recipe->solution;
    return NULL;
}

GBytes *answer_to_own_input(PlanRunner *runner, const Problem *problem, const PlanProgram *solution,
                            const TestCase *model, GBytes *input, GError **error) {
    return problem_needs_answers(problem) ? plan_solve(runner, solution, model, input, error)
                                          : g_bytes_new_static("", 0);
}

GBytes *own_file_read(const char *path, GError **error) {
    if (!g_str_equal(path, "-") && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return blob_of_file(path, error);
    g_autoptr(GString) text = text_file_read(path, FILE_MAX_BYTES, error);
    if (text && text->len > FILE_MAX_BYTES) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: it is over the limit of 2 GiB",
                    text_file_name(path));
        return NULL;
    }
    return text ? g_string_free_to_bytes(g_steal_pointer(&text)) : NULL;
}
