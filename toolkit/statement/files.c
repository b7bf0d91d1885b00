#include "toolkit/statement/files.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/file_tree.h"

enum { MAX_FILES = 400, MAX_MIB = 64 };

typedef struct {
    const Problem *problem;
    const char *top;
    const char *whole_top; /* the same from the root, with no link resolved */
    FileSet *files;
    size_t bytes;
} Gathering;

char *statement_top(const Problem *problem, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_canonicalize_filename(problem->folder, NULL);
    return lies_in(whole, folder) ? g_strdup(problem->folder) : g_path_get_dirname(path);
}

static bool may_read(const Gathering *gathering, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    return real && g_file_test(real, G_FILE_TEST_IS_REGULAR) &&
           (lies_in_real_folder(real, gathering->top) ||
            problem_may_read(gathering->problem, path));
}

/* A name that leads to no file of the problem's is passed over. If the statement needs it, the
 * filters say so at its place. */
static bool add_file(Gathering *gathering, const char *folder, const char *name, GError **error) {
    g_autofree char *joined = g_build_filename(folder, name, NULL);
    g_autofree char *path = g_canonicalize_filename(joined, NULL);
    if (!lies_in(path, gathering->whole_top) || !may_read(gathering, path)) return true;
    const char *const relative = path + strlen(gathering->whole_top) + 1;
    if (file_set_find(gathering->files, relative) || !g_utf8_validate(relative, -1, NULL))
        return true;
    g_autoptr(GBytes) bytes = blob_of_file(path, error);
    if (!bytes) return false;
    file_set_add(gathering->files, relative, bytes);
    gathering->bytes += g_bytes_get_size(bytes);
    return (gathering->files->len <= MAX_FILES && gathering->bytes <= (size_t)MAX_MIB * MEBIBYTE) ||
           FAIL(error, STATUS_UNABLE, "%s: with this, a statement has over %d files or %d MiB",
                joined, MAX_FILES, MAX_MIB);
}

static bool is_picture_name(const char *name) {
    return g_regex_match_simple("\\.(png|jpe?g|gif|svg|pdf|bmp|webp|eps)$", name,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* A macro may build a file's name, so LaTeX gets all of its own folder. */
static bool add_folder(Gathering *gathering, const char *folder, GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    for (guint i = 0; names && i < names->len; i++)
        if (!is_hidden_path(names->pdata[i]) &&
            !add_file(gathering, folder, names->pdata[i], error))
            return false;
    return names != NULL;
}

/* Each argument that is a file's name, with or without its suffix. The files that this adds are
 * searched in their turn. */
static bool add_arguments(Gathering *gathering, const char *folder, GError **error) {
    static const char *const suffixes[] = {"", ".tex", ".pdf", ".png", ".jpg", ".jpeg"};
    g_autoptr(GRegex) argument =
        g_regex_new("\\{\\K[^{}\\\\#\\n\\0]{1,200}(?=\\})", G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < gathering->files->len; i++) {
        GBytes *const text = file_set_at(gathering->files, i)->bytes;
        if (!g_str_has_suffix(file_set_at(gathering->files, i)->name, ".tex")) continue;
        g_autoptr(GMatchInfo) match = NULL;
        g_regex_match_full(argument, bytes_start(text), (gssize)g_bytes_get_size(text), 0, 0,
                           &match, NULL);
        for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
            g_autofree char *stem = g_match_info_fetch(match, 0);
            for (size_t k = 0; k < G_N_ELEMENTS(suffixes); k++) {
                g_autofree char *name = g_strconcat(stem, suffixes[k], NULL);
                if (!add_file(gathering, folder, name, error)) return false;
            }
        }
    }
    return true;
}

/* Each judge has its own way from an address to a file, so any picture whose name the text holds
 * is taken. */
static bool add_named_pictures(Gathering *gathering, const char *source, GError **error) {
    if (!strstr(source, "](") && !strstr(source, "![") && !strchr(source, '<')) return true;
    g_autoptr(GPtrArray) names = file_tree_list(gathering->top, error);
    for (guint i = 0; names && i < names->len; i++) {
        if (!is_picture_name(names->pdata[i])) continue;
        g_autofree char *name = g_path_get_basename(names->pdata[i]);
        g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
        g_autofree char *spaces_escaped = g_uri_escape_string(name, "()!&',+=", TRUE);
        if ((strstr(source, name) || strcasestr(source, escaped) ||
             strstr(source, spaces_escaped)) &&
            !add_file(gathering, gathering->top, names->pdata[i], error))
            return false;
    }
    return names != NULL;
}

static bool gather(Gathering *gathering, const char *path, StatementForm form, const char *source,
                   GError **error) {
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = is_folder ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    if (!is_folder && !add_file(gathering, folder, name, error)) return false;
    if (!is_folder && !gathering->files->len)
        return FAIL(error, STATUS_UNABLE, "%s: this leads out of the problem's folder", path);
    if (form != STATEMENT_LATEX) {
        /* Even a statement that its reader made has its pictures in the problem's folder. */
        g_autofree char *whole_top = g_canonicalize_filename(gathering->problem->folder, NULL);
        Gathering pictures = *gathering;
        pictures.top = gathering->problem->folder;
        pictures.whole_top = whole_top;
        return add_named_pictures(&pictures, source, error);
    }
    return (g_str_equal(whole, gathering->whole_top) || add_folder(gathering, folder, error)) &&
           add_arguments(gathering, folder, error);
}

FileSet *statement_files(const Problem *problem, const char *path, StatementForm form,
                         const char *source, GError **error) {
    g_autofree char *top = statement_top(problem, path);
    g_autofree char *whole_top = g_canonicalize_filename(top, NULL);
    g_autoptr(FileSet) files = file_set_new();
    Gathering gathering = {problem, top, whole_top, files, 0};
    return gather(&gathering, path, form, source, error) ? g_steal_pointer(&files) : NULL;
}
