#include "toolkit/formats/common/planned.h"

#include "toolkit/base/file_tree.h"

struct PlannedFiles {
    GHashTable *files;   /* PlannedFile by name */
    GHashTable *folders; /* the set of a folder's entries, by its name */
};

static void planned_file_free(gpointer data) {
    PlannedFile *file = data;
    g_free(file->text);
    g_free(file->original);
    g_free(file);
}

PlannedFiles *planned_files_new(void) {
    PlannedFiles *files = g_new(PlannedFiles, 1);
    files->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, planned_file_free);
    files->folders =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    return files;
}

void planned_files_free(PlannedFiles *files) {
    if (!files) return;
    g_hash_table_unref(files->files);
    g_hash_table_unref(files->folders);
    g_free(files);
}

void planned_files_add(PlannedFiles *files, const char *name, PlannedFile file) {
    g_assert((file.text != NULL) + (file.original != NULL) + (file.recipe != NULL) == 1);
    g_hash_table_insert(files->files, g_strdup(name), g_memdup2(&file, sizeof file));
    g_autofree char *folder = g_strdup(name);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        GHashTable *entries = g_hash_table_lookup(files->folders, folder);
        if (!entries) {
            entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
            g_hash_table_insert(files->folders, g_strdup(folder), entries);
        }
        if (!g_hash_table_add(entries, g_strdup(slash + 1))) return;
    }
}

const PlannedFile *planned_file(const PlannedFiles *files, const char *name) {
    return files ? g_hash_table_lookup(files->files, name) : NULL;
}

static GHashTable *entries_of(const PlannedFiles *files, const char *folder) {
    if (!files) return NULL;
    g_autofree char *bare =
        g_strndup(folder, strlen(folder) - (g_str_has_suffix(folder, "/") ? 1 : 0));
    return g_hash_table_lookup(files->folders, bare);
}

bool planned_has_folder(const PlannedFiles *files, const char *name) {
    return entries_of(files, name) != NULL;
}

void planned_complete_list(const PlannedFiles *files, const char *folder, GPtrArray *names) {
    GHashTable *entries = entries_of(files, folder);
    if (!entries) return;
    for (guint i = names->len; i-- > 0;)
        if (g_hash_table_contains(entries, names->pdata[i]))
            g_ptr_array_remove_index_fast(names, i);
    GHashTableIter each;
    g_hash_table_iter_init(&each, entries);
    for (gpointer entry; g_hash_table_iter_next(&each, &entry, NULL);)
        g_ptr_array_add(names, g_strdup(entry));
    g_ptr_array_sort(names, compare_listed_names);
}
