#include "toolkit/verify/subjects.h"

#include <dirent.h>
#include <errno.h>
#include <unistd.h>

#include "toolkit/formats/common/manifest.h"
#include "toolkit/formats/load.h"
#include "toolkit/formats/unpack.h"

enum { XML_SNIFFED_BYTES = 4096 };

static void subject_free(gpointer item) {
    g_free(((Subject *)item)->path);
    g_free(((Subject *)item)->root);
    g_free(item);
}

static void add_subject(SubjectList *list, const char *path, const Plugin *plugin) {
    const Subject subject = {g_strdup(path), NULL, plugin};
    g_ptr_array_add(list, g_memdup2(&subject, sizeof subject));
}

/* Not every XML file is one: an earlier run's JUnit report may lie there. */
static bool looks_like_package_file(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) return false;
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (!g_str_has_suffix(name, ".xml"))
        return g_str_has_suffix(name, ".zip") || g_str_has_suffix(name, ".kpp");
    g_autoptr(GBytes) start = bytes_of_file(path, XML_SNIFFED_BYTES, NULL);
    if (!start) return true;
    gsize length = 0;
    const char *bytes = g_bytes_get_data(start, &length);
    return length > 0 && (g_strstr_len(bytes, (gssize)length, "<fps") ||
                          g_strstr_len(bytes, (gssize)length, "<?" MANIFEST_INSTRUCTION));
}

const Plugin *plugin_of_folder(const char *folder) {
    const char *format = problem_format_of(folder);
    const Plugin *const *plugin = plugins;
    while (*plugin && g_strcmp0((*plugin)->format, format) != 0) plugin++;
    return *plugin;
}

/* A file of settings stands for its package. If it is in none, a plugin may read it by any name. */
static void add_file(SubjectList *list, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    const char *format = is_settings_file(path) ? problem_format_of(folder) : NULL;
    if (format && !plugin_of_folder(folder) && !g_str_equal(format, FORMAT_PLAIN))
        add_subject(list, folder, NULL);
    else add_subject(list, path, is_settings_file(path) ? plugins[0] : NULL);
}

/* False for a folder that is neither a problem nor a package. */
static bool add_if_subject(SubjectList *list, const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        add_file(list, path);
        return true;
    }
    /* A folder that only wraps a plugin's problem is searched, and so gives that problem's path. */
    g_autofree char *top = problem_top_of(path);
    const Plugin *plugin = plugin_of_folder(top);
    if (!problem_format_of(top) || (plugin && !g_str_equal(top, path))) return false;
    add_subject(list, path, plugin);
    return true;
}

static int is_visible(const struct dirent *entry) { return entry->d_name[0] != '.'; }

/* Adds the subjects directly in `folder`, and queues its other folders. */
static bool search_folder(SubjectList *list, const char *folder, GPtrArray *queue, GError **error) {
    g_autofree struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, NULL);
    if (count < 0)
        return FAIL(error, STATUS_UNABLE, "%s: cannot list: %s", folder, g_strerror(errno));
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_build_filename(folder, entries[i]->d_name, NULL);
        free(entries[i]);
        if (looks_like_package_file(path)) add_subject(list, path, NULL);
        else if (g_file_test(path, G_FILE_TEST_IS_DIR) && !add_if_subject(list, path) &&
                 !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            g_ptr_array_add(queue, g_steal_pointer(&path));
    }
    return true;
}

static int compare_subjects(gconstpointer a, gconstpointer b) {
    return strcmp((*(const Subject *const *)a)->path, (*(const Subject *const *)b)->path);
}

static bool add_argument(SubjectList *list, const char *path, GError **error) {
    if (g_str_equal(path, "-"))
        return FAIL(error, STATUS_UNABLE,
                    "verify cannot read standard input; save the package first");
    g_autofree char *file = package_file_of(path, NULL);
    if (access(file, F_OK) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: cannot open: %s", path, g_strerror(errno));
    if (add_if_subject(list, path)) return true;
    g_autoptr(SubjectList) found = g_ptr_array_new_with_free_func(subject_free);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(queue, g_strdup(path));
    for (guint i = 0; i < queue->len; i++)
        if (!search_folder(found, g_ptr_array_index(queue, i), queue, error)) return false;
    if (found->len == 0)
        return FAIL(error, STATUS_UNABLE, "%s: there is no problem.yaml and no package in it",
                    path);
    for (guint i = 0; i < found->len; i++) {
        Subject *subject = found->pdata[i];
        if (g_file_test(subject->path, G_FILE_TEST_IS_DIR)) subject->root = g_strdup(path);
    }
    g_ptr_array_sort(found, compare_subjects);
    g_ptr_array_extend_and_steal(list, g_steal_pointer(&found));
    return true;
}

/* A file that holds several problems stands for each of them. */
static SubjectList *split_files(const SubjectList *list) {
    SubjectList *split = g_ptr_array_new_with_free_func(subject_free);
    for (guint i = 0; i < list->len; i++) {
        const Subject *subject = subject_at(list, i);
        const guint count = package_count_problems(subject->path);
        for (guint number = 1; number <= count; number++) {
            g_autofree char *part = g_strdup_printf("%s#%u", subject->path, number);
            add_subject(split, count > 1 ? part : subject->path, subject->plugin);
            ((Subject *)split->pdata[split->len - 1])->root = g_strdup(subject->root);
        }
    }
    return split;
}

static void drop_repeats(SubjectList *list) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < list->len;) {
        if (g_hash_table_add(seen, g_canonicalize_filename(subject_at(list, i)->path, NULL))) i++;
        else g_ptr_array_remove_index(list, i);
    }
}

SubjectList *subjects_find(const char *const *paths, GError **error) {
    g_autoptr(SubjectList) list = g_ptr_array_new_with_free_func(subject_free);
    for (; *paths; paths++)
        if (!add_argument(list, *paths, error)) return NULL;
    SubjectList *split = split_files(list);
    drop_repeats(split);
    return split;
}
