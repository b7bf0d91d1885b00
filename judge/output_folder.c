#include "judge/output_folder.h"

#include "base/file_tree.h"

static const char *short_name(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

static GHashTable *shared_short_names(const Problem *problem) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *shared = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < problem->tests->len; i++) {
        char *name = (char *)short_name(problem_test(problem, i)->name);
        if (!g_hash_table_add(seen, name)) g_hash_table_add(shared, name);
    }
    return shared;
}

static char *find_output(const char *folder, GHashTable *files, const char *stem) {
    static const char *const endings[] = {".out", ".OUT", ".ans",    ".ANS",
                                          ".txt", ".TXT", ".out.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *name = g_strconcat(stem, endings[i], NULL);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_hash_table_contains(files, name) && is_plain_file(path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

GPtrArray *output_folder_match(const char *folder, const Problem *problem, GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return NULL;
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < names->len; i++) g_hash_table_add(files, names->pdata[i]);
    g_autoptr(GHashTable) shared = shared_short_names(problem);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < problem->tests->len; i++) {
        const char *name = problem_test(problem, i)->name;
        char *path = find_output(folder, files, name);
        if (!path && !g_hash_table_contains(shared, short_name(name)))
            path = find_output(folder, files, short_name(name));
        g_ptr_array_add(paths, path);
    }
    return paths;
}

static bool holds_an_output(const char *folder, const Problem *problem) {
    g_autoptr(GPtrArray) paths = output_folder_match(folder, problem, NULL);
    for (guint i = 0; paths && i < paths->len; i++)
        if (paths->pdata[i]) return true;
    return false;
}

bool output_folder_search(SubmissionList *list, const char *folder, const Problem *problem,
                          GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return false;
    g_autoptr(GPtrArray) inner = g_ptr_array_new_with_free_func(g_free);
    bool is_deeper = false;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i], *slash = strchr(name, '/');
        if (!slash || is_hidden_path(name)) continue;
        g_autofree char *first = g_strndup(name, (gsize)(slash - name));
        g_autofree char *path = g_build_filename(folder, first, NULL);
        if (inner->len > 0 && g_str_equal(inner->pdata[inner->len - 1], path)) continue;
        is_deeper = is_deeper || holds_an_output(path, problem);
        g_ptr_array_add(inner, g_steal_pointer(&path));
    }
    if (!is_deeper || holds_an_output(folder, problem))
        submission_list_add(list, SUBMISSION_OUTPUTS, folder);
    else
        for (guint i = 0; i < inner->len; i++)
            submission_list_add(list, SUBMISSION_OUTPUTS, inner->pdata[i]);
    return true;
}
