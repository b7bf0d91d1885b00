/* Finds and reads a problem's statements. */
#include "toolkit/statement/statement.h"

#include "toolkit/base/suggestion.h"
#include "toolkit/statement/hooks.h"

/* Each is far more than fits in a printed problem set. */
enum { SOURCE_MAX_KIB = 256, HTML_MAX_MIB = 16, OWN_PDF_MAX_MIB = 32 };

static void statement_free(gpointer pointer) {
    Statement *const statement = pointer;
    g_free(statement->language);
    g_free(statement->path);
    g_free(statement->source);
    g_free(statement->pdf_path);
    g_hash_table_unref(statement->warnings);
    g_clear_pointer(&statement->own_pdf, g_bytes_unref);
    g_free(statement);
}

static GBytes *read_within(const char *path, size_t most, GError **error) {
    g_autoptr(GBytes) bytes = bytes_of_file(path, most + 1, error);
    if (!bytes || g_bytes_get_size(bytes) <= most) return g_steal_pointer(&bytes);
    g_autofree char *limit = g_format_size_full(most, G_FORMAT_SIZE_IEC_UNITS);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: a statement may hold at most %s", path,
                limit);
    return NULL;
}

Place statement_place(const Statement *statement, const char *at) {
    Place place = {1, 1};
    for (const char *next = statement->source; next < at; next = g_utf8_next_char(next))
        place = *next == '\n' ? (Place){place.line + 1, 1} : (Place){place.line, place.column + 1};
    return place;
}

/* HTML may have its pictures inside it. */
static bool read_source(Statement *statement, GError **error) {
    const size_t most = statement->form == STATEMENT_HTML ? (size_t)HTML_MAX_MIB * MEBIBYTE
                                                          : (size_t)SOURCE_MAX_KIB * KIBIBYTE;
    g_autoptr(GBytes) bytes = read_within(statement->path, most, error);
    if (!bytes) return false;
    const size_t size = g_bytes_get_size(bytes), mark = text_mark_length(bytes_start(bytes), size);
    g_free(statement->source);
    statement->source = g_utf8_make_valid(bytes_start(bytes) + mark, (gssize)(size - mark));
    return true;
}

static bool read_own_pdf(Statement *statement, const char *path, GError **error) {
    statement->pdf_path = g_strdup(path);
    statement->own_pdf = read_within(path, (size_t)OWN_PDF_MAX_MIB << 20, error);
    if (!statement->own_pdf) return false;
    gsize size;
    const char *const bytes = g_bytes_get_data(statement->own_pdf, &size);
    return (size > 5 && memcmp(bytes, "%PDF-", 5) == 0) ||
           FAIL(error, STATUS_UNABLE, "%s: this is not a PDF file", path);
}

static int english_first(gconstpointer a, gconstpointer b) {
    const char *const first = (*(const Statement *const *)a)->language;
    const char *const second = (*(const Statement *const *)b)->language;
    return strcmp(g_str_equal(first, "en") ? "" : first, g_str_equal(second, "en") ? "" : second);
}

static Statement *statement_in(StatementList *list, const char *language,
                               StatementOptions options) {
    for (guint i = 0; i < list->len; i++)
        if (g_str_equal(statement_at(list, i)->language, language)) return list->pdata[i];
    Statement *const statement = g_new0(Statement, 1);
    g_ptr_array_add(list, statement);
    statement->language = g_strdup(language);
    statement->form = STATEMENT_PDF;
    statement->source = g_strdup("");
    statement->options = options;
    statement->warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return statement;
}

static bool read_file(Statement *statement, const StatementFile *file, GError **error) {
    if (file->form == STATEMENT_PDF) {
        if (!statement->path) statement->path = g_strdup(file->path);
        return statement->own_pdf || read_own_pdf(statement, file->path, error);
    }
    if (statement->has_text) return true;
    g_free(statement->path);
    statement->path = g_strdup(file->path);
    statement->has_text = true;
    statement->form = file->form;
    return g_file_test(file->path, G_FILE_TEST_IS_DIR) || read_source(statement, error);
}

/* TeX that brings its own class or packages was set as its author meant only in its PDF. */
static void prefer_pdf(Statement *statement) {
    if (statement->form != STATEMENT_LATEX || !statement->own_pdf ||
        !g_regex_match_simple("^[^%\\n]*\\\\(documentclass|usepackage|bye)\\b", statement->source,
                              G_REGEX_MULTILINE, 0))
        return;
    statement->has_text = false;
    statement->form = STATEMENT_PDF;
    g_free(statement->path);
    statement->path = g_strdup(statement->pdf_path);
}

StatementList *statements_load(const Problem *problem, StatementOptions options, GError **error) {
    g_autoptr(StatementList) list = g_ptr_array_new_with_free_func(statement_free);
    for (guint i = 0; i < problem->statements->len; i++) {
        const StatementFile *const file = &g_array_index(problem->statements, StatementFile, i);
        if (!read_file(statement_in(list, file->language, options), file, error)) return NULL;
    }
    for (guint i = 0; i < list->len; i++) prefer_pdf(list->pdata[i]);
    g_ptr_array_sort(list, english_first);
    const StatementHooks *const hooks = statement_hooks(problem);
    if (hooks && !hooks->review(problem, list, options.observer, error)) return NULL;
    return g_steal_pointer(&list);
}

CodeOrigin statements_origin(const Problem *problem) {
    for (guint i = 0; i < problem->statements->len; i++)
        if (g_array_index(problem->statements, StatementFile, i).form == STATEMENT_LATEX)
            return CODE_FOREIGN;
    return CODE_OWN;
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
