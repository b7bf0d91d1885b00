/* `pushkit statement`: one statement as a file to read or print, without making a package. */
#include "toolkit/statement/statement.h"

#include "cli/commands.h"
#include "maze/tests.h"
#include "toolkit/report/terminal.h"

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

/* A file of such a name would from then on be read as the setter's own, and never be made anew. */
static bool check_is_no_source(const char *output, const Spec *spec, GError **error) {
    g_autofree char *name = g_path_get_basename(output), *folder = g_path_get_dirname(output);
    g_autofree char *real_folder = realpath(folder, NULL), *problem = realpath(spec->folder, NULL);
    return g_strcmp0(real_folder, problem) != 0 || !statement_is_file_name(name) ||
           FAIL(error, STATUS_UNABLE,
                "pushkit statement: %s would be, or overwrite, one of the problem's own "
                "statements; give -o another name or folder",
                output);
}

static bool check_inputs_are_safe(const char *output, const StatementList *statements,
                                  GError **error) {
    for (guint i = 0; i < statements->len; i++)
        if (!overwrite_check_input("-o", output, statement_at(statements, i)->path, error))
            return false;
    return true;
}

/* Writes nothing unless every picture can be written without replacing another file. */
static bool write_pictures(const FileSet *pictures, const char *output, GError **error) {
    g_autofree char *folder = g_path_get_dirname(output);
    g_autoptr(FileSet) missing = file_set_new();
    for (guint i = 0; i < pictures->len; i++) {
        const NamedFile *const picture = file_set_at(pictures, i);
        g_autofree char *path = g_build_filename(folder, picture->name, NULL);
        g_autoptr(GBytes) there = bytes_of_file(path, g_bytes_get_size(picture->bytes) + 1, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) file_set_add(missing, path, picture->bytes);
        else if (!there || !g_bytes_equal(there, picture->bytes))
            return FAIL(error, STATUS_UNABLE,
                        "pushkit statement: a picture would overwrite %s; remove that file, or "
                        "write into another folder",
                        path);
    }
    for (guint i = 0; i < missing->len; i++) {
        const NamedFile *const file = file_set_at(missing, i);
        if (!write_result(file->name, bytes_start(file->bytes), g_bytes_get_size(file->bytes),
                          error))
            return false;
    }
    return true;
}

static GBytes *render(const Statement *statement, const Spec *spec, const OutputKind *kind,
                      GError **error) {
    if (!kind->signature) {
        if (statement->own_pdf)
            observer_warn(&terminal_observer, "%s: the PDF beside it is copied as it is",
                          statement->path);
        return statement_pdf(statement, spec, error);
    }
    if (kind->markup == MARKUP_LATEX_DOCUMENT &&
        !statement_fits_latex(statement, spec, ENGINE_LUALATEX, error))
        return NULL;
    const StatementStyle style = {kind->markup, PART_WHOLE, true, true, true, true};
    g_autofree char *text = statement_render(statement, spec, style);
    GString *const file = g_string_new(text);
    const gssize doctype = kind->markup == MARKUP_HTML_PAGE ? (gssize)strcspn(text, "\n") + 1 : 0;
    return g_string_free_to_bytes(g_string_insert(file, doctype, kind->signature));
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *output = NULL, *language = NULL;
    int jobs = default_jobs();
    const Option options[] = {
        OPTION_OUTPUT("output", &output, "FILE", &file_kind_statement,
                      "The file to write: a .pdf, .html, .tex or .md", .letter = 'o'),
        OPTION_TEXT("language", &language, "CODE",
                    "The statement to render (default: en, or the first)"),
        OPTION_JOBS(&jobs),
        {0},
    };
    const OutputKind *const kind =
        arguments_parse(arguments, options, error) ? kind_of(output, error) : NULL;
    g_autoptr(Spec) spec = kind ? load_maze_problem(arguments->words[0], error) : NULL;
    if (!spec || !check_is_no_source(output, spec, error)) return STATUS_UNABLE;
    const GenerateOptions generating = {.jobs = jobs, .observer = &terminal_observer};
    g_autoptr(TestList) tests = generate_tests(spec, generating, NULL, error);
    g_autoptr(StatementList) statements =
        tests ? statements_load(spec, tests, &terminal_observer, error) : NULL;
    if (!statements || !check_inputs_are_safe(output, statements, error) ||
        (language && !statements_put_first(statements, language, error)))
        return STATUS_UNABLE;
    const Statement *const statement = statement_at(statements, 0);
    g_autoptr(GBytes) file = render(statement, spec, kind, error);
    if (!file || (kind->needs_pictures && !write_pictures(statement->pictures, output, error)) ||
        !write_result(output, bytes_start(file), g_bytes_get_size(file), error))
        return STATUS_UNABLE;
    g_autofree char *name = printable_text(output);
    terminal_print(stdout, STYLE_PLAIN, "wrote %s\n", name);
    return STATUS_OK;
}

const Command command_statement = {
    .name = "statement",
    .operands = "PROBLEM -o FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Render a problem's statement as PDF, HTML, LaTeX or Markdown",
    .example = "pushkit statement problems/push -o push.pdf --language zh",
    .run = run,
};
