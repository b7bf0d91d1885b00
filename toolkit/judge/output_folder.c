#include "toolkit/judge/output_folder.h"

#include "toolkit/base/file_tree.h"

static const char *short_name(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

/* From each name in lower case to that name, or to NULL if several differ only in case. */
static GHashTable *index_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void index_add(GHashTable *index, const char *name) {
    char *key = g_ascii_strdown(name, -1);
    g_hash_table_insert(index, key, g_hash_table_contains(index, key) ? NULL : (char *)name);
}

static const char *index_find(GHashTable *index, const char *name) {
    g_autofree char *key = g_ascii_strdown(name, -1);
    return g_hash_table_lookup(index, key);
}

typedef struct {
    const char *folder;
    GHashTable *files, *files_in_any_case;
} OutputFiles;

static char *find_named(const OutputFiles *outputs, const char *wanted, bool is_any_case) {
    const char *name = g_hash_table_lookup(outputs->files, wanted);
    if (!name && is_any_case) name = index_find(outputs->files_in_any_case, wanted);
    g_autofree char *path = name ? g_build_filename(outputs->folder, name, NULL) : NULL;
    return path && is_plain_file(path) ? g_steal_pointer(&path) : NULL;
}

/* Letter case counts only where it tells two tests apart. */
static char *find_output(const OutputFiles *outputs, const char *stem, bool is_any_case) {
    static const char *const endings[] = {".out", ".OUT", ".ans",    ".ANS",
                                          ".txt", ".TXT", ".out.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *wanted = g_strconcat(stem, endings[i], NULL);
        char *path = find_named(outputs, wanted, is_any_case);
        if (path) return path;
    }
    return NULL;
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

GPtrArray *output_folder_match(const char *folder, const Problem *problem, GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return NULL;
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal), any_case = index_new();
    for (guint i = 0; i < names->len; i++) {
        g_hash_table_add(files, names->pdata[i]);
        index_add(any_case, names->pdata[i]);
    }
    g_autoptr(GHashTable) full_names = index_new(), short_names = index_new();
    for (guint i = 0; i < problem->tests->len; i++) {
        index_add(full_names, problem_test(problem, i)->name);
        index_add(short_names, short_name(problem_test(problem, i)->name));
    }
    const OutputFiles outputs = {folder, files, any_case};
    g_autoptr(GHashTable) shared = shared_short_names(problem);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < problem->tests->len; i++) {
        const char *name = problem_test(problem, i)->name, *last = short_name(name);
        const char *stated = problem_test(problem, i)->output_name;
        char *path = stated ? find_named(&outputs, stated, true) : NULL;
        if (!path) path = find_output(&outputs, name, index_find(full_names, name));
        if (!path && !g_hash_table_contains(shared, last))
            path = find_output(&outputs, last, index_find(short_names, last));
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
