#include "gen/test_set.h"

#include <string.h>

#include "base/file_tree.h"

static void test_file_free(gpointer data) {
    TestFile *test = data;
    g_free(test->group);
    g_free(test->name);
    g_free(test->full_name);
    g_free(test->input_path);
    g_free(test->answer_path);
    g_free(test);
}

TestSet *test_set_new(void) { return g_ptr_array_new_with_free_func(test_file_free); }

static TestFile *add_unanswered(TestSet *set, const char *folder, const char *group,
                                const char *name, const char *input_suffix) {
    TestFile *test = g_new0(TestFile, 1);
    test->group = g_strdup(group);
    test->name = g_strdup(name);
    test->full_name = g_build_filename(group, name, NULL);
    g_autofree char *stem = g_build_filename(folder, test->full_name, NULL);
    test->input_path = g_strconcat(stem, input_suffix, NULL);
    g_ptr_array_add(set, test);
    return test;
}

static char *path_beside(const char *folder, const TestFile *test, const char *suffix) {
    g_autofree char *stem = g_build_filename(folder, test->full_name, NULL);
    return g_strconcat(stem, suffix, NULL);
}

void test_set_add(TestSet *set, const char *folder, const char *group, const char *name,
                  const char *answer_suffix) {
    TestFile *test = add_unanswered(set, folder, group, name, ".in");
    if (answer_suffix) test->answer_path = path_beside(folder, test, answer_suffix);
}

/* Polygon puts 01.a beside 01, and CMS output1.txt beside input1.txt. */
static char *find_answer(const char *folder, const TestFile *test, const char *input_suffix) {
    static const char *const suffixes[] = {".ans", ".out", ".ANS", ".OUT", ".a", NULL};
    for (const char *const *each = suffixes; *each; each++) {
        g_autofree char *path = path_beside(folder, test, *each);
        if (!g_str_equal(*each, input_suffix) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    if (!g_str_has_prefix(test->name, "input")) return NULL;
    g_autofree char *name = g_strconcat("output", test->name + strlen("input"), input_suffix, NULL);
    g_autofree char *path = g_build_filename(folder, test->group, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

static void add_found(TestSet *set, const char *folder, const char *relative_path) {
    g_autofree char *group = g_path_get_dirname(relative_path);
    g_autofree char *file_name = g_path_get_basename(relative_path);
    const char *dot = strrchr(file_name, '.');
    const char *suffix = dot && dot != file_name ? dot : file_name + strlen(file_name);
    g_autofree char *name = g_strndup(file_name, (gsize)(suffix - file_name));
    TestFile *test =
        add_unanswered(set, folder, g_str_equal(group, ".") ? "" : group, name, suffix);
    test->answer_path = find_answer(folder, test, suffix);
}

static int compare_tests(gconstpointer a, gconstpointer b) {
    const TestFile *first = *(const TestFile *const *)a, *second = *(const TestFile *const *)b;
    const int by_group = strverscmp(first->group, second->group);
    return by_group ? by_group : strverscmp(first->name, second->name);
}

TestSet *test_set_from_folder(const char *path, GError **error) {
    g_autoptr(TestSet) set = test_set_new();
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        const char *slash = strrchr(path, '/');
        const char *file_name = slash ? slash + 1 : path;
        g_autofree char *folder = g_strndup(path, (gsize)(file_name - path));
        add_found(set, folder, file_name);
        return g_steal_pointer(&set);
    }
    g_autoptr(GPtrArray) files = file_tree_list(path, error);
    if (!files) return NULL;
    for (guint i = 0; i < files->len; i++) {
        const char *file = g_ptr_array_index(files, i);
        if ((g_str_has_suffix(file, ".in") || g_str_has_suffix(file, ".IN")) &&
            !is_hidden_path(file))
            add_found(set, path, file);
    }
    g_ptr_array_sort(set, compare_tests);
    if (set->len > 0) return g_steal_pointer(&set);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                "%s: no test is in or below this folder; inputs are named *.in", path);
    return NULL;
}
