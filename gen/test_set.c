#include "gen/test_set.h"

#include <string.h>

#include "toolkit/base/test_pairs.h"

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

static void add_pair(TestSet *set, const char *folder, const TestPair *pair) {
    const char *slash = strrchr(pair->name, '/');
    g_autofree char *group = g_strndup(pair->name, slash ? (gsize)(slash - pair->name) : 0);
    TestFile *test = add_unanswered(set, folder, group, slash ? slash + 1 : pair->name,
                                    pair->input + strlen(pair->name));
    if (pair->answer) test->answer_path = g_build_filename(folder, pair->answer, NULL);
}

/* A file that is named is an input, whatever it is called. */
static TestSet *test_set_from_file(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *file_name = slash ? slash + 1 : path;
    g_autofree char *folder = g_strndup(path, (gsize)(file_name - path));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(slash ? folder : ".", 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(names, g_strdup(name));
    g_autoptr(GArray) pairs = test_pairs_among(names);
    const char *dot = strrchr(file_name + 1, '.');
    g_autofree char *stem =
        g_strndup(file_name, dot ? (gsize)(dot - file_name) : strlen(file_name));
    TestPair pair = {stem, (char *)file_name, NULL};
    for (guint i = 0; i < pairs->len; i++)
        if (g_strcmp0(test_pair_at(pairs, i)->input, file_name) == 0)
            pair.answer = test_pair_at(pairs, i)->answer;
    TestSet *set = test_set_new();
    add_pair(set, folder, &pair);
    return set;
}

TestSet *test_set_from_folder(const char *path, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return test_set_from_file(path);
    g_autoptr(GArray) pairs = test_pairs_find(path, error);
    if (!pairs) return NULL;
    g_autoptr(TestSet) set = test_set_new();
    for (guint i = 0; i < pairs->len; i++)
        if (test_pair_at(pairs, i)->input) add_pair(set, path, test_pair_at(pairs, i));
    if (set->len > 0) return g_steal_pointer(&set);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                "%s: no test is in or below this folder; inputs are named *.in", path);
    return NULL;
}
