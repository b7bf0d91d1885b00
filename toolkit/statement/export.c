#include "toolkit/statement/export.h"

#include "toolkit/statement/hooks.h"

typedef struct {
    const char *suffix;
    /* Opens the file, so that a later run knows that it may replace it. NULL for the PDF. */
    const char *signature;
    Markup markup;
    bool needs_pictures; /* beside it */
} OutputKind;

static const OutputKind *kind_of(const char *output, GError **error) {
    static const OutputKind kinds[] = {
        {".pdf", NULL, MARKUP_HTML, false},
        {".html", "<!-- Written by pushkit -->\n", MARKUP_HTML_PAGE, false},
        {".tex", "% Written by pushkit\n", MARKUP_LATEX_DOCUMENT, true},
        {".md", "<!-- Written by pushkit -->\n\n", MARKUP_MARKDOWN, true}};
    g_autofree char *name = g_ascii_strdown(output ? output : "", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_has_suffix(name, kinds[i].suffix)) return &kinds[i];
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                "pushkit statement: -o takes a file whose name ends in .pdf, .html, .tex or .md");
    return NULL;
}

bool statement_check_export(const char *path, bool is_booklet, GError **error) {
    const OutputKind *const kind = kind_of(path, error);
    return kind && (!is_booklet || !kind->signature ||
                    FAIL(error, STATUS_UNABLE,
                         "pushkit statement: a contest's booklet is a .pdf; for another format, "
                         "name one problem"));
}

/* `what` is one problem or several. */
static void warn_of_limit(const char *what, const Observer *observer) {
    observer_warn(observer,
                  "%s: no time limit is stated, so none is shown; 'verify' derives one, and "
                  "--time-limit gives it",
                  what);
}

/* A file that the problem would read as its own statement would never be made anew. */
static bool check_is_no_source(const char *path, const Problem *problem, GError **error) {
    const StatementHooks *const hooks = statement_hooks(problem);
    g_autofree char *name = g_path_get_basename(path), *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = realpath(folder, NULL), *top = realpath(problem->folder, NULL);
    g_autofree char *real = realpath(path, NULL);
    bool is_source = hooks && g_strcmp0(real_folder, top) == 0 && hooks->is_file_name(name);
    for (guint i = 0; real && i < problem->statements->len; i++) {
        g_autofree char *source =
            realpath(g_array_index(problem->statements, StatementFile, i).path, NULL);
        is_source |= g_strcmp0(source, real) == 0;
    }
    return !is_source || FAIL(error, STATUS_UNABLE,
                              "pushkit statement: %s would be, or overwrite, one of the problem's "
                              "own statements; give -o another name or folder",
                              path);
}

static FileSet *missing_pictures(const FileSet *pictures, const char *output, GError **error) {
    g_autofree char *folder = g_path_get_dirname(output);
    g_autoptr(FileSet) missing = file_set_new();
    for (guint i = 0; i < pictures->len; i++) {
        const NamedFile *const picture = file_set_at(pictures, i);
        g_autofree char *path = g_build_filename(folder, picture->name, NULL);
        g_autoptr(GBytes) there = bytes_of_file(path, g_bytes_get_size(picture->bytes) + 1, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            file_set_add(missing, path, picture->bytes);
        } else if (!there || !g_bytes_equal(there, picture->bytes)) {
            g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                        "pushkit statement: a picture would overwrite %s; remove that file, or "
                        "write into another folder",
                        path);
            return NULL;
        }
    }
    return g_steal_pointer(&missing);
}

static GBytes *render(const Statement *statement, const Problem *problem, const OutputKind *kind,
                      FileSet *pictures, GError **error) {
    if (!kind->signature) return statement_pdf(statement, problem, error);
    g_autofree char *text = statement_render(statement, problem, STYLE_WHOLE(kind->markup),
                                             kind->needs_pictures ? pictures : NULL, error);
    if (!text) return NULL;
    GString *const file = g_string_new(text);
    const gssize doctype = kind->markup == MARKUP_HTML_PAGE ? (gssize)strcspn(text, "\n") + 1 : 0;
    return g_string_free_to_bytes(g_string_insert(file, doctype, kind->signature));
}

FileSet *statement_export(const Problem *problem, const char *language, const char *path,
                          StatementOptions options, GError **error) {
    const OutputKind *const kind = kind_of(path, error);
    if (!kind || !check_is_no_source(path, problem, error)) return NULL;
    g_autoptr(StatementList) statements = statements_load(problem, options, error);
    if (!statements) return NULL;
    if (!statements->len) {
        g_set_error(
            error, PUSHKIT_ERROR, STATUS_UNABLE,
            "%s: there is no statement; if it is a link that leads out of the problem, give --root",
            problem->folder);
        return NULL;
    }
    if (language && !statements_put_first(statements, language, error)) return NULL;
    const Statement *const statement = statement_at(statements, 0);
    if (!kind->signature && statement->own_pdf && statement->has_text)
        observer_warn(options.observer, "%s: the PDF beside it is copied as it is",
                      statement->path);
    if (!problem->limits.time_ms && (kind->signature || !statement->own_pdf))
        warn_of_limit(problem->folder, options.observer);
    g_autoptr(FileSet) pictures = file_set_new();
    g_autoptr(GBytes) file = render(statement, problem, kind, pictures, error);
    FileSet *const files = file ? missing_pictures(pictures, path, error) : NULL;
    if (files) file_set_add(files, path, file);
    return files;
}

FileSet *booklet_export(const Booklet *booklet, const char *language, const char *path,
                        StatementOptions options, GError **error) {
    g_autoptr(GString) unlimited = g_string_new(NULL);
    for (guint i = 0; i < booklet->entries->len; i++) {
        const BookletEntry *const entry = booklet_entry(booklet, i);
        if (!check_is_no_source(path, entry->problem, error)) return NULL;
        if (!entry->problem->limits.time_ms)
            g_string_append_printf(unlimited, "%s%s", unlimited->len ? ", " : "problem ",
                                   entry->letter);
    }
    if (unlimited->len) warn_of_limit(unlimited->str, options.observer);
    g_autoptr(GBytes) pdf = booklet_pdf(booklet, language, options, error);
    if (!pdf) return NULL;
    FileSet *const files = file_set_new();
    file_set_add(files, path, pdf);
    return files;
}
