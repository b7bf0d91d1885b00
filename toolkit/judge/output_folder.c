#include "toolkit/judge/output_folder.h"

#include "toolkit/base/archive.h"
#include "toolkit/base/blob.h"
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

/* An archive often holds one folder, beside what macOS adds. */
static char *top_of_outputs(const char *folder, const Problem *problem) {
    g_autoptr(GPtrArray) names =
        holds_an_output(folder, problem) ? NULL : file_tree_list(folder, NULL);
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        for (const char *slash = name; !is_hidden_path(name) && (slash = strchr(slash + 1, '/'));) {
            g_autofree char *path = g_strdup_printf("%s/%.*s", folder, (int)(slash - name), name);
            if (g_hash_table_add(tried, g_strdup(path)) && holds_an_output(path, problem))
                return g_steal_pointer(&path);
        }
    }
    return g_strdup(folder);
}

/* A link in an archive could lead to the answers, so it is left out. */
static bool unpack(const char *path, const char *folder, GError **error) {
    g_autoptr(GBytes) bytes = archive_map(path, UNPACKED_MAX_BYTES, error);
    g_auto(Unpacker) unpacker = unpacker_start(UNPACKED_MAX_BYTES);
    unpacker.folder = folder;
    unpacker.sets_aside = true;
    return bytes && archive_unpack(&unpacker, bytes, error);
}

/* One output may have any name if the problem has only one test. */
static bool save_lone_output(const char *path, const char *folder, const Problem *problem,
                             GError **error) {
    const TestCase *only = problem->tests->len == 1 ? problem_test(problem, 0) : NULL;
    g_autofree char *name =
        only ? g_strconcat(short_name(only->name), ".out", NULL) : g_path_get_basename(path);
    g_autofree char *copy = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) blob = blob_of_file(path, error);
    return blob && blob_save(blob, copy, error);
}

static bool add_file(SubmissionList *list, const char *path, const Problem *problem,
                     GError **error) {
    g_autoptr(Scratch) folder = scratch_new(NULL, error);
    if (!folder) return false;
    g_autoptr(GError) fault = NULL;
    if (archive_suffix_length(path) == 0) {
        if (!save_lone_output(path, folder->path, problem, error)) return false;
    } else if (!unpack(path, folder->path, &fault) && fault->code != STATUS_WRONG) {
        return FAIL(error, fault->code, "%s: %s", path, fault->message);
    }
    Submission *submission = submission_list_add(list, SUBMISSION_OUTPUTS, path);
    /* One contestant's broken archive must not stop the others from being judged. */
    if (fault) submission->refusal = g_strdup(fault->message);
    g_free(submission->source.path);
    submission->source.path = top_of_outputs(folder->path, problem);
    submission->unpacked = g_steal_pointer(&folder);
    return true;
}

bool is_handed_in_outputs(const char *path, const Problem *problem,
                          const LanguageTable *languages) {
    if (!problem->task.is_output_only) return false;
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) return !language_of_file(languages, path);
    g_autofree char *top = top_of_outputs(path, problem);
    return holds_an_output(top, problem);
}

bool check_takes_program(const char *path, const Problem *problem, GError **error) {
    g_autofree char *real_path = problem->task.is_output_only ? realpath(path, NULL) : NULL;
    return !real_path || lies_in_real_folder(real_path, problem->folder) ||
           FAIL(error, STATUS_UNABLE,
                "%s: the problem is output-only, so it takes no program; give --outputs a folder "
                "of outputs, or try the program with `pushkit run`",
                path);
}

bool output_folder_search(SubmissionList *list, const char *folder, const Problem *problem,
                          GError **error) {
    if (g_file_test(folder, G_FILE_TEST_IS_REGULAR)) return add_file(list, folder, problem, error);
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return false;
    g_autoptr(GPtrArray) inner = g_ptr_array_new_with_free_func(g_free);
    bool is_deeper = false;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i], *slash = strchr(name, '/');
        const bool is_archive = !slash && archive_suffix_length(name) > 0;
        if ((!slash && !is_archive) || is_hidden_path(name)) continue;
        g_autofree char *first = g_strndup(name, strcspn(name, "/"));
        g_autofree char *path = g_build_filename(folder, first, NULL);
        if (inner->len > 0 && g_str_equal(inner->pdata[inner->len - 1], path)) continue;
        is_deeper = is_deeper || is_archive || holds_an_output(path, problem);
        g_ptr_array_add(inner, g_steal_pointer(&path));
    }
    if (!is_deeper || holds_an_output(folder, problem)) {
        submission_list_add(list, SUBMISSION_OUTPUTS, folder);
        return true;
    }
    for (guint i = 0; i < inner->len; i++) {
        const char *path = inner->pdata[i];
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            submission_list_add(list, SUBMISSION_OUTPUTS, path);
        else if (is_plain_file(path) && !add_file(list, path, problem, error)) return false;
    }
    return true;
}
