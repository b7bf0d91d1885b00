/* How a reader reaches a package's files. A package is a stranger's, and a link in it could lead to
 * any file of the user's, so every name is resolved before it is read. */
#include <dirent.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/formats/common/reader.h"

/* ---- Files */

bool folder_has(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static int is_visible(const struct dirent *entry) {
    static const char *const litter[] = {"__MACOSX", "Thumbs.db", "desktop.ini", NULL};
    return entry->d_name[0] != '.' && !g_strv_contains(litter, entry->d_name);
}

static int compare_entries(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

GPtrArray *folder_names(const char *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, compare_entries);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(names, g_strdup(entries[i]->d_name));
        free(entries[i]);
    }
    return names;
}

YamlTree *folder_yaml(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GString) text = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                  ? text_file_read(path, YAML_MAX_BYTES, NULL)
                                  : NULL;
    return text ? yaml_tree_parse_foreign(path, text->str, text->len, NULL) : NULL;
}

char *reader_path(const Reader *reader, const char *name) {
    return g_build_filename(reader->problem->folder, name, NULL);
}

static bool check_inside(const Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_path(reader, name);
    return problem_may_read(reader->problem, path) ||
           FAIL(error, STATUS_UNABLE,
                "%s %s out of the package, so it is refused; --root DIR allows all below DIR", name,
                strstr(name, "..") ? "leads" : "is a link that leads");
}

bool reader_has(const Reader *reader, const char *name) {
    return planned_file(reader->planned, name) || planned_has_folder(reader->planned, name) ||
           folder_has(reader->problem->folder, name);
}

bool reader_has_folder(const Reader *reader, const char *name) {
    g_autofree char *path = reader_path(reader, name);
    return planned_has_folder(reader->planned, name) || g_file_test(path, G_FILE_TEST_IS_DIR);
}

GPtrArray *reader_list(const Reader *reader, const char *name) {
    g_autofree char *path = reader_path(reader, name);
    GPtrArray *names = check_inside(reader, name, NULL) ? folder_names(path)
                                                        : g_ptr_array_new_with_free_func(g_free);
    planned_complete_list(reader->planned, name, names);
    return names;
}

static bool check_exists(const char *path, const char *name, GError **error) {
    return g_file_test(path, G_FILE_TEST_EXISTS) ||
           FAIL(error, STATUS_WRONG, "%s is %s", name,
                g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? "a link to a missing file" : "missing");
}

// NOLINTNEXTLINE(misc-no-recursion): the original of a copy is stored.
char *reader_file(const Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_path(reader, name);
    const PlannedFile *planned = planned_file(reader->planned, name);
    if (planned && (planned->replaces_stored || !g_file_test(path, G_FILE_TEST_EXISTS))) {
        if (planned->text) return reader_make_file((Reader *)reader, name, planned->text, error);
        return planned->original ? reader_file(reader, planned->original, error)
                                 : g_steal_pointer(&path);
    }
    if (!check_inside(reader, name, error) || !check_exists(path, name, error)) return NULL;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return g_steal_pointer(&path);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s is not an ordinary file", name);
    return NULL;
}

static GString *read_small_file(const Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_file(reader, name, error);
    g_autoptr(GString) text = path ? text_file_read(path, YAML_MAX_BYTES, error) : NULL;
    if (!text) return NULL;
    if (text->len > YAML_MAX_BYTES || text_is_utf16(text->str, text->len)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", name,
                    text->len > YAML_MAX_BYTES ? "it is over the limit of 8 MiB"
                                               : TEXT_UTF16_MESSAGE);
        return NULL;
    }
    problem_fill_in_constants(reader->problem, text);
    return g_steal_pointer(&text);
}

char *reader_text(const Reader *reader, const char *name, GError **error) {
    g_autoptr(GString) text = read_small_file(reader, name, error);
    if (!text) return NULL;
    const size_t mark = text_mark_length(text->str, text->len);
    return g_utf8_make_valid(text->str + mark, (gssize)(text->len - mark));
}

bool reader_time_limit_file(const Reader *reader, int64_t *time_ms, GError **error) {
    if (!reader_has(reader, TIME_LIMIT_FILE)) return true;
    g_autofree char *text = reader_text(reader, TIME_LIMIT_FILE, error);
    return text && parse_seconds(text, TIME_LIMIT_FILE, time_ms, error);
}

YamlTree *reader_yaml(const Reader *reader, const char *name, GError **error) {
    g_autoptr(GString) text =
        reader_has(reader, name) ? read_small_file(reader, name, error) : g_string_new(NULL);
    if (!text) return NULL;
    if (text->len == 0 ||
        g_regex_match_simple("\\A(\\s++|#.*+|---)*+\\z",
                             text->str + text_mark_length(text->str, text->len), G_REGEX_RAW, 0))
        g_string_assign(text, "{}");
    g_autoptr(YamlTree) tree = yaml_tree_parse_foreign(name, text->str, text->len, error);
    if (tree && tree->repeated->len > 0) {
        const YamlNode *key = tree->repeated->pdata[0];
        checks_warn(reader->problem->findings, name,
                    "%s:%" G_GINT64_FORMAT ": '%.40s' is given twice, and this later value counts",
                    name, key->place.line, key->text);
    }
    if (!tree || (tree->root && tree->root->kind == NODE_MAP)) return g_steal_pointer(&tree);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s does not hold keys and values", name);
    return NULL;
}

/* A link to a folder in the package may hide another link, so those are entered, each once. */
// NOLINTNEXTLINE(misc-no-recursion): each folder is entered once.
static bool check_links_below(const Reader *reader, const char *name, GHashTable *entered,
                              GError **error) {
    if (!check_inside(reader, name, error)) return false;
    g_autofree char *path = reader_path(reader, name);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) return true;
    char *real_path = realpath(path, NULL);
    if (!real_path || !g_hash_table_add(entered, real_path)) return true;
    g_autoptr(GPtrArray) files = file_tree_list(path, error);
    for (guint i = 0; files && i < files->len; i++) {
        g_autofree char *inner = g_build_filename(name, files->pdata[i], NULL);
        g_autofree char *inner_path = reader_path(reader, inner);
        if (g_file_test(inner_path, G_FILE_TEST_IS_SYMLINK) &&
            !check_links_below(reader, inner, entered, error))
            return false;
    }
    return files != NULL;
}

bool reader_check_links(const Reader *reader, const char *name, GError **error) {
    g_autoptr(GHashTable) entered = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    return check_links_below(reader, name, entered, error);
}

char *reader_file_or_folder(const Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_path(reader, name);
    return reader_check_links(reader, name, error) && check_exists(path, name, error)
               ? g_steal_pointer(&path)
               : NULL;
}

char *reader_scratch_path(Reader *reader, const char *name, GError **error) {
    Problem *problem = reader->problem;
    if (!problem->made && !(problem->made = scratch_new(NULL, error))) return NULL;
    return scratch_path(problem->made, name);
}

char *reader_make_file(Reader *reader, const char *name, const char *text, GError **error) {
    g_autofree char *top = reader_scratch_path(reader, "", error);
    g_autoptr(FileSet) files = file_set_new();
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    file_set_add(files, name, bytes);
    return top && file_set_write(files, top, error) ? g_build_filename(top, name, NULL) : NULL;
}

/* ---- What contestants are shown */

void reader_set_name(Reader *reader, const char *name) {
    if (!name || !*name) return;
    g_free(reader->problem->name);
    reader->problem->name = g_strdup(name);
}

const char *language_of_prose(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_regex_match_simple("\\p{Han}", valid, 0, 0) ? "zh" : "en";
}

static void add_text(Reader *reader, GArray *texts, const char *language, StatementForm form,
                     const char *name) {
    const StatementFile text = {.form = form, .path = reader_file_or_folder(reader, name, NULL)};
    if (!text.path) return;
    g_array_append_val(texts, text);
    g_array_index(texts, StatementFile, texts->len - 1).language = g_strdup(language);
}

void reader_add_statement(Reader *reader, const char *language, StatementForm form,
                          const char *name) {
    add_text(reader, reader->problem->statements, language, form, name);
}

void reader_add_editorial(Reader *reader, const char *language, StatementForm form,
                          const char *name) {
    add_text(reader, reader->problem->editorials, language, form, name);
}

void reader_find_texts(Reader *reader, const char *folder, const char *stem, AddText add) {
    g_autofree char *pattern = g_strdup_printf(
        "^%s(?:\\.([a-z]{2,3}(?:-[A-Za-z]{2,4})?))?\\.(tex|md|pdf|html|txt)$", stem);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(regex, names->pdata[i], 0, &match)) continue;
        g_autofree char *language = g_match_info_fetch(match, 1);
        g_autofree char *type = g_match_info_fetch(match, 2);
        g_autofree char *name = g_build_filename(folder, names->pdata[i], NULL);
        add(reader, *language ? language : "en",
            g_str_equal(type, "tex")    ? STATEMENT_LATEX
            : g_str_equal(type, "md")   ? STATEMENT_MARKDOWN
            : g_str_equal(type, "pdf")  ? STATEMENT_PDF
            : g_str_equal(type, "html") ? STATEMENT_HTML
                                        : STATEMENT_TEXT,
            name);
    }
}

void reader_add_attachments(Reader *reader, const char *name) {
    g_autofree char *top = reader_path(reader, name);
    g_autoptr(GPtrArray) inner =
        check_inside(reader, name, NULL) ? file_tree_list(top, NULL) : NULL;
    for (guint i = 0; i < (inner ? inner->len : 1); i++) {
        if (inner && is_hidden_path(inner->pdata[i])) continue;
        g_autofree char *file = g_build_filename(name, inner ? inner->pdata[i] : NULL, NULL);
        char *path = reader_file(reader, file, NULL);
        if (path) g_ptr_array_add(reader->problem->attachments, path);
    }
}
