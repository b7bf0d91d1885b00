/* Hands a composed statement to the writer for its markup. */
#include "toolkit/statement/compose.h"
#include "toolkit/statement/phrases.h"
#include "toolkit/statement/read/source.h"
#include "toolkit/statement/write/html.h"
#include "toolkit/statement/write/latex.h"
#include "toolkit/statement/write/markdown.h"
#include "toolkit/statement/write/pdf.h"

static const StatementStyle whole = {MARKUP_HTML, PART_WHOLE, true, true, true, true};

char *statement_render(const Statement *statement, const Problem *problem, StatementStyle style,
                       FileSet *pictures, GError **error) {
    if (!statement->has_text) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: this statement is only a PDF",
                    statement->path);
        return NULL;
    }
    for (guint i = 0; pictures && i < statement->pictures->len; i++) {
        const NamedFile *const picture = file_set_at(statement->pictures, i);
        if (!file_set_find(pictures, picture->name))
            file_set_add(pictures, picture->name, picture->bytes);
    }
    g_autoptr(Document) document = statement_compose(statement, problem, style);
    switch (style.markup) {
    case MARKUP_MARKDOWN:
        return markdown_write(document, DIALECT_COMMON);
    case MARKUP_DMOJ_MARKDOWN:
        return markdown_write(document, DIALECT_DMOJ);
    case MARKUP_HYDRO_MARKDOWN:
        return markdown_write(document, DIALECT_HYDRO);
    case MARKUP_LATEX:
        return latex_write(document, LATEX_BODY);
    case MARKUP_POLYGON_TEX:
        return latex_write(document, LATEX_FRAGMENT);
    case MARKUP_LATEX_DOCUMENT:
        return latex_write(document, LATEX_DOCUMENT);
    default:
        return html_write(document, style.markup == MARKUP_HTML_PAGE);
    }
}

/* A character that the file does not hold came from an entity or from problem.yaml, and is reported
 * at the file's start. */
static void set_error_at(GError **error, const Statement *statement, gunichar character,
                         const char *before, const char *after) {
    g_autoptr(Source) source = source_new(statement->path, statement->source, NULL);
    char text[8] = {0};
    g_unichar_to_utf8(character, text);
    source_set_error(error, source, source_find(source, text), "%s U+%04X%s", before, character,
                     after);
}

/* The scripts of the fonts that assets/fonts.tex names. */
static bool lualatex_has_character(gunichar character) {
    static const GUnicodeScript scripts[] = {
        G_UNICODE_SCRIPT_COMMON,   G_UNICODE_SCRIPT_INHERITED, G_UNICODE_SCRIPT_LATIN,
        G_UNICODE_SCRIPT_GREEK,    G_UNICODE_SCRIPT_CYRILLIC,  G_UNICODE_SCRIPT_ARMENIAN,
        G_UNICODE_SCRIPT_GEORGIAN, G_UNICODE_SCRIPT_HAN,       G_UNICODE_SCRIPT_BOPOMOFO,
        G_UNICODE_SCRIPT_HIRAGANA, G_UNICODE_SCRIPT_KATAKANA,  G_UNICODE_SCRIPT_HANGUL};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++)
        if (g_unichar_get_script(character) == scripts[i]) return true;
    return false;
}

bool statement_fits_latex(const Statement *statement, const Problem *problem, LatexEngine engine,
                          GError **error) {
    if (!statement->has_text)
        return FAIL(error, STATUS_UNABLE, "%s is only a PDF", statement->path);
    g_autoptr(Document) document = statement_compose(statement, problem, whole);
    g_autofree char *text = element_plain_text(document->body);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (latex_has_character(character) ||
            (engine == ENGINE_LUALATEX && lualatex_has_character(character)))
            continue;
        set_error_at(error, statement, character,
                     engine == ENGINE_LUALATEX ? "the judges' LaTeX cannot set"
                                               : "pdfLaTeX cannot set",
                     character_is_right_to_left(character) ? ", nor any right-to-left text" : "");
        return false;
    }
    return true;
}

GBytes *statement_pdf(const Statement *statement, const Problem *problem, GError **error) {
    if (statement->own_pdf) return g_bytes_ref(statement->own_pdf);
    g_autoptr(Document) document = statement_compose(statement, problem, whole);
    gunichar missing;
    GBytes *const pdf =
        pdf_write(document, phrases_or_english(statement->language)->broken_line, &missing);
    if (missing)
        set_error_at(error, statement, missing, "no font has",
                     "; install one (fonts-dejavu and fonts-wqy-microhei have most characters), or "
                     "put your own PDF beside this file");
    else if (!pdf)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cairo could not write the PDF",
                    statement->path);
    return pdf;
}
