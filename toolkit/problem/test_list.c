#include "toolkit/problem/test_list.h"

#include "toolkit/base/test_pairs.h"

TestList *test_list_new(void) {
    TestList *list = g_array_new(FALSE, TRUE, sizeof(TestCase));
    g_array_set_clear_func(list, (GDestroyNotify)test_case_clear);
    return list;
}

static void add_pair(TestList *list, const char *folder, const TestPair *pair) {
    const TestCase test = {.name = g_strdup(pair->name),
                           .input_path = g_build_filename(folder, pair->input, NULL),
                           .answer_path =
                               pair->answer ? g_build_filename(folder, pair->answer, NULL) : NULL};
    g_array_append_val(list, test);
}

void test_list_add(TestList *list, const char *folder, const char *name) {
    g_autofree char *input = g_strconcat(name, ".in", NULL),
                    *answer = g_strconcat(name, ".ans", NULL);
    add_pair(list, folder, &(TestPair){(char *)name, input, answer, NULL});
}

/* A file that is named is an input, whatever it is called. */
static TestList *list_of_file(const char *path) {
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
    TestPair pair = {stem, (char *)file_name, NULL, NULL};
    for (guint i = 0; i < pairs->len; i++)
        if (g_strcmp0(test_pair_at(pairs, i)->input, file_name) == 0)
            pair.answer = test_pair_at(pairs, i)->answer;
    TestList *list = test_list_new();
    add_pair(list, folder, &pair);
    return list;
}

TestList *test_list_find(const char *path, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return list_of_file(path);
    g_autoptr(GArray) pairs = test_pairs_find(path, error);
    if (!pairs) return NULL;
    g_autoptr(TestList) list = test_list_new();
    for (guint i = 0; i < pairs->len; i++)
        if (test_pair_at(pairs, i)->input) add_pair(list, path, test_pair_at(pairs, i));
    if (list->len > 0) return g_steal_pointer(&list);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                "%s: no test is in or below this folder; inputs are named *.in", path);
    return NULL;
}

const char *test_base_name(const TestCase *test) {
    const char *slash = strrchr(test->name, '/');
    return slash ? slash + 1 : test->name;
}

bool test_is_in(const TestCase *test, const char *folder) {
    return g_str_has_prefix(test->name, folder) &&
           test_base_name(test) == test->name + strlen(folder) + 1;
}
