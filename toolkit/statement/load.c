/* Finds and reads a problem's statements. */
#include "toolkit/statement/statement.h"

#include "toolkit/base/suggestion.h"
#include "toolkit/statement/compose.h"
#include "toolkit/statement/read/source.h"

/* Each is far more than fits in a printed problem set. */
enum { SOURCE_MAX_KIB = 256, SAMPLES_MAX_KIB = 64, OWN_PDF_MAX_MIB = 32 };

#define NAME_PATTERN "^statement(?:\\.([a-z]{2,3}(?:-[A-Za-z]{2,4})?))?\\.(md|pdf)$"

bool statement_is_file_name(const char *name) {
    return g_regex_match_simple(NAME_PATTERN, name, G_REGEX_RAW, 0);
}

static void statement_free(gpointer pointer) {
    Statement *const statement = pointer;
    g_free(statement->language);
    g_free(statement->path);
    g_free(statement->source);
    g_ptr_array_unref(statement->pictures);
    g_ptr_array_unref(statement->samples);
    g_clear_pointer(&statement->own_pdf, g_bytes_unref);
    g_free(statement);
}

static GBytes *read_within(const char *path, size_t most, const char *what, GError **error) {
    g_autoptr(GBytes) bytes = bytes_of_file(path, most + 1, error);
    if (!bytes || g_bytes_get_size(bytes) <= most) return g_steal_pointer(&bytes);
    g_autofree char *limit = g_format_size_full(most, G_FORMAT_SIZE_IEC_UNITS);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s may hold at most %s", path, what,
                limit);
    return NULL;
}

static FileSet *read_samples(const Spec *spec, const TestList *tests, GError **error) {
    g_autoptr(FileSet) samples = file_set_new();
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *const test = test_list_at(tests, i);
        g_autofree char *folder = g_path_get_dirname(test->name);
        const Group *const group = spec_group_named(spec, folder);
        const char *const paths[] = {test->input_path, test->answer_path};
        for (size_t k = 0; group && group->is_sample && k < G_N_ELEMENTS(paths); k++) {
            g_autoptr(GBytes) bytes = read_within(paths[k], (size_t)SAMPLES_MAX_KIB << 10,
                                                  "a sample, which the statement shows,", error);
            if (!bytes) return NULL;
            file_set_add(samples, paths[k], bytes);
        }
    }
    return g_steal_pointer(&samples);
}

static bool read_source(Statement *statement, GError **error) {
    g_autoptr(GBytes) bytes =
        read_within(statement->path, (size_t)SOURCE_MAX_KIB << 10, "a statement", error);
    if (!bytes) return false;
    const gsize size = g_bytes_get_size(bytes);
    const char *const raw = size ? g_bytes_get_data(bytes, NULL) : "";
    const char *end;
    const bool is_valid = g_utf8_validate_len(raw, size, &end);
    g_autofree char *text = g_strndup(raw, (gsize)(end - raw));
    g_autoptr(GRegex) line_end = g_regex_new("\\r\\n?", 0, 0, NULL);
    const size_t start = text_mark_length(text, strlen(text));
    statement->source = g_regex_replace_literal(line_end, text + start, -1, 0, "\n", 0, NULL);
    g_autoptr(Source) source = source_new(statement->path, statement->source, NULL);
    return is_valid || FAIL_IN_SOURCE(error, source, source->text->len,
                                      "this is not UTF-8 (GBK or UTF-16?); save the file as UTF-8");
}

static bool read_own_pdf(Statement *statement, const char *path, GError **error) {
    statement->own_pdf = read_within(path, (size_t)OWN_PDF_MAX_MIB << 20, "a statement", error);
    if (!statement->own_pdf) return false;
    gsize size;
    const char *const bytes = g_bytes_get_data(statement->own_pdf, &size);
    return (size > 5 && memcmp(bytes, "%PDF-", 5) == 0) ||
           FAIL(error, STATUS_UNABLE, "%s: this is not a PDF file", path);
}

/* The paths of a folder's statement files, each by its language. */
typedef struct {
    GTree *sources, *pdfs;
} Paths;

static int english_first(gconstpointer a, gconstpointer b, gpointer unused) {
    (void)unused;
    return strcmp(strcmp(a, "en") == 0 ? "" : a, strcmp(b, "en") == 0 ? "" : b);
}

static bool find_paths(const char *folder, Paths paths, const Observer *observer, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing) return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        if (g_ascii_strncasecmp(name, "statement", strlen("statement")) != 0) continue;
        g_autofree char *shown = g_utf8_make_valid(name, -1);
        g_autofree char *path = g_build_filename(folder, shown, NULL);
        g_auto(GStrv) parts = g_regex_split_simple(NAME_PATTERN, shown, 0, 0);
        if (g_strv_length(parts) < 3) {
            if (g_regex_match_simple("\\.(md|markdown|txt|pdf)$", shown, G_REGEX_CASELESS, 0))
                observer_warn(observer,
                              "%s: left out; name it like statement.md or statement.zh.md", path);
            continue;
        }
        const char *const language = *parts[1] ? parts[1] : "en";
        GTree *const found = strcmp(parts[2], "md") == 0 ? paths.sources : paths.pdfs;
        if (g_tree_lookup(found, language))
            return FAIL(error, STATUS_UNABLE,
                        "%s: statement.%s and statement.en.%s are both English; keep one", folder,
                        parts[2], parts[2]);
        g_tree_insert(found, g_strdup(language), g_steal_pointer(&path));
    }
    return g_tree_nnodes(paths.sources) > 0 ||
           FAIL(error, STATUS_UNABLE, "%s: there is no statement.md, and a package needs one",
                folder);
}

/* In a package, the pictures of all languages lie in one folder. */
static bool check_picture_names(const StatementList *list, GError **error) {
    const Statement *const last = statement_at(list, list->len - 1);
    for (guint i = 0; i + 1 < list->len; i++) {
        for (guint k = 0; k < last->pictures->len; k++) {
            const NamedFile *const picture = file_set_at(last->pictures, k);
            const GBytes *const other =
                file_set_find(statement_at(list, i)->pictures, picture->name);
            if (!other || g_bytes_equal(other, picture->bytes)) continue;
            g_autoptr(Source) source = source_new(last->path, last->source, NULL);
            return FAIL_IN_SOURCE(error, source, source_find(source, picture->name),
                                  "%s shows another picture named %s; rename one",
                                  statement_at(list, i)->path, picture->name);
        }
    }
    return true;
}

StatementList *statements_load(const Spec *spec, const TestList *tests, const Observer *observer,
                               GError **error) {
    g_autoptr(GTree) sources = g_tree_new_full(english_first, NULL, g_free, g_free);
    g_autoptr(GTree) pdfs = g_tree_new_full(english_first, NULL, g_free, g_free);
    if (!find_paths(spec->folder, (Paths){sources, pdfs}, observer, error)) return NULL;
    g_autoptr(FileSet) samples = read_samples(spec, tests, error);
    if (!samples) return NULL;
    g_autoptr(StatementList) list = g_ptr_array_new_with_free_func(statement_free);
    for (GTreeNode *node = g_tree_node_first(sources); node; node = g_tree_node_next(node)) {
        Statement *const statement = g_new0(Statement, 1);
        g_ptr_array_add(list, statement);
        statement->language = g_strdup(g_tree_node_key(node));
        statement->path = g_strdup(g_tree_node_value(node));
        statement->pictures = file_set_new();
        statement->samples = g_ptr_array_ref(samples);
        const char *const pdf = g_tree_lookup(pdfs, statement->language);
        if (!read_source(statement, error) || (pdf && !read_own_pdf(statement, pdf, error)) ||
            !statement_review(statement, spec, observer, error) ||
            !check_picture_names(list, error))
            return NULL;
        g_tree_remove(pdfs, statement->language);
    }
    for (GTreeNode *node = g_tree_node_first(pdfs); node; node = g_tree_node_next(node))
        observer_warn(observer, "%s: left out, as there is no .md statement in that language",
                      (const char *)g_tree_node_value(node));
    return g_steal_pointer(&list);
}

bool statements_put_first(StatementList *list, const char *language, GError **error) {
    g_autofree const char **languages = g_new0(const char *, list->len + 1);
    for (guint i = 0; i < list->len; i++) {
        languages[i] = statement_at(list, i)->language;
        if (!g_str_equal(languages[i], language)) continue;
        g_ptr_array_insert(list, 0, g_ptr_array_steal_index(list, i));
        return true;
    }
    g_autofree char *advice = suggestion_for(language, languages);
    return FAIL(error, STATUS_UNABLE, "there is no statement in the language '%s'; %s", language,
                advice);
}
