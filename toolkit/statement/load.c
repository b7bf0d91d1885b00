/* Finds and reads a problem's statements. */
#include "toolkit/statement/statement.h"

#include "toolkit/base/suggestion.h"
#include "toolkit/statement/compose.h"
#include "toolkit/statement/hooks.h"
#include "toolkit/statement/read/source.h"

/* Each is far more than fits in a printed problem set. */
enum { SOURCE_MAX_KIB = 256, SAMPLES_MAX_KIB = 64, OWN_PDF_MAX_MIB = 32 };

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

static FileSet *read_samples(const Problem *problem, GError **error) {
    g_autoptr(FileSet) samples = file_set_new();
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        const char *const paths[] = {test->input_path, test->answer_path};
        for (size_t k = 0; test->is_sample && test->answer_path && k < G_N_ELEMENTS(paths); k++) {
            g_autoptr(GBytes) bytes = read_within(paths[k], (size_t)SAMPLES_MAX_KIB << 10,
                                                  "a sample, which the statement shows,", error);
            if (!bytes) return NULL;
            file_set_add(samples, paths[k], bytes);
        }
    }
    return g_steal_pointer(&samples);
}

Place statement_place(const Statement *statement, const char *at) {
    Place place = {1, 1};
    for (const char *next = statement->source; next < at; next = g_utf8_next_char(next))
        place = *next == '\n' ? (Place){place.line + 1, 1} : (Place){place.line, place.column + 1};
    return place;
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

/* In a package, the pictures of all languages lie in one folder. */
static bool check_picture_names(const StatementList *list, guint index, GError **error) {
    const Statement *const last = statement_at(list, index);
    for (guint i = 0; i < index; i++) {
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

static int english_first(gconstpointer a, gconstpointer b) {
    const char *const first = (*(const Statement *const *)a)->language;
    const char *const second = (*(const Statement *const *)b)->language;
    return strcmp(g_str_equal(first, "en") ? "" : first, g_str_equal(second, "en") ? "" : second);
}

static Statement *statement_in(StatementList *list, const char *language, FileSet *samples) {
    for (guint i = 0; i < list->len; i++)
        if (g_str_equal(statement_at(list, i)->language, language)) return list->pdata[i];
    Statement *const statement = g_new0(Statement, 1);
    g_ptr_array_add(list, statement);
    statement->language = g_strdup(language);
    statement->pictures = file_set_new();
    statement->samples = g_ptr_array_ref(samples);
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
    return read_source(statement, error);
}

StatementList *statements_load(const Problem *problem, StatementOptions options, GError **error) {
    g_autoptr(FileSet) samples = read_samples(problem, error);
    if (!samples) return NULL;
    g_autoptr(StatementList) list = g_ptr_array_new_with_free_func(statement_free);
    for (guint i = 0; i < problem->statements->len; i++) {
        const StatementFile *const file = &g_array_index(problem->statements, StatementFile, i);
        if (!read_file(statement_in(list, file->language, samples), file, error)) return NULL;
    }
    g_ptr_array_sort(list, english_first);
    const StatementHooks *const hooks = statement_hooks(problem);
    if (hooks && !hooks->review(problem, list, options.observer, error)) return NULL;
    for (guint i = 0; i < list->len; i++)
        if (statement_at(list, i)->has_text &&
            (!statement_review(list->pdata[i], problem, options.observer, error) ||
             !check_picture_names(list, i, error)))
            return NULL;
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
