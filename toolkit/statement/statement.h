/* A problem's statements, in the markup that a judge takes or as a PDF. See docs/statements.md.
 *
 * Whatever a statement says is shown as meant, or refused with its place. The work is pandoc's and
 * XeTeX's, and the filters in assets/ direct them: assets/main.lua is the way in. This folder's C
 * gathers what they need into one job (job.h), which is one cached run.
 *
 * Loading runs nothing, so a fault in a statement's text shows when it is rendered. */
#ifndef TOOLKIT_STATEMENT_STATEMENT_H
#define TOOLKIT_STATEMENT_STATEMENT_H

#include "toolkit/base/file_set.h"
#include "toolkit/base/observer.h"
#include "toolkit/base/text_file.h"
#include "toolkit/problem/problem.h"
#include "toolkit/run/sandbox/isolation.h"

typedef struct {
    Isolation isolation;
    const Observer *observer;
    bool no_cache;
} StatementOptions;

typedef struct {
    char *language;
    char *path;    /* of its text, or else of its PDF */
    bool has_text; /* otherwise it is only a PDF */
    StatementForm form;
    char *source;    /* its text as UTF-8, to search in; "" for a PDF or a folder */
    GBytes *own_pdf; /* the problem's ready PDF in this language, or NULL */
    char *pdf_path;
    StatementOptions options;
    GHashTable *warnings; /* those that were given, so that each is given once */
} Statement;

/* A GPtrArray of Statement that frees its elements. */
typedef GPtrArray StatementList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StatementList, g_ptr_array_unref)

/* English first, then the others by language. The list is empty if the problem has none. */
StatementList *statements_load(const Problem *problem, StatementOptions options, GError **error);

/* Moves the statement in `language` to the front. Fails if there is none. */
bool statements_put_first(StatementList *list, const char *language, GError **error);

static inline const Statement *statement_at(const StatementList *list, guint index) {
    return g_ptr_array_index(list, index);
}

/* LaTeX is a program, which may try to read any file. The other forms are only data. */
CodeOrigin statements_origin(const Problem *problem);

/* The line and column of a pointer into its source. */
Place statement_place(const Statement *statement, const char *at);

/* A judge's own is written by assets/statement.lua in its folder of toolkit/formats/. */
typedef enum {
    MARKUP_MARKDOWN, /* maths between $ */
    MARKUP_DMOJ_MARKDOWN,
    MARKUP_HYDRO_MARKDOWN,
    MARKUP_HTML,      /* a fragment; pictures are inside it */
    MARKUP_HTML_PAGE, /* a whole page that needs no other file */
    MARKUP_LATEX,     /* the body that the ICPC format takes */
    MARKUP_POLYGON_TEX,
    MARKUP_LATEX_DOCUMENT /* XeLaTeX sets it by itself, with the pictures beside it */
} Markup;

/* For a judge that keeps these in fields of their own. A heading that only names the field is left
 * out. */
typedef enum { PART_WHOLE, PART_DESCRIPTION, PART_INPUT, PART_OUTPUT, PART_NOTES } StatementPart;

/* Leave false what the judge shows by itself, or does not have. */
typedef struct {
    Markup markup;
    StatementPart part;
    bool title;
    bool limits; /* of time and memory */
    bool subtasks;
    bool samples;
    const char *package; /* the name of the format that it is for; may be NULL */
} StatementStyle;

/* With everything in it. */
#define STYLE_WHOLE(markup) ((StatementStyle){markup, PART_WHOLE, true, true, true, true, NULL})

/* The calls below fail with STATUS_UNABLE and a place for a fault in the statement, and with
 * STATUS_JURY_FAULT and the package to install for a tool that this machine lacks. Pass a changed
 * copy of the problem where a package adapts its limits. One thread at a time may use a statement.
 */

/* A source that is in this markup already comes unchanged. An absent part is "". The files that
 * must lie beside the text are added to `pictures`, unless that is NULL. */
char *statement_render(const Statement *statement, const Problem *problem, StatementStyle style,
                       FileSet *pictures, GError **error);

/* problemtools runs LuaLaTeX. BAPCtools runs pdfLaTeX, which has only Latin letters. */
typedef enum { ENGINE_LUALATEX, ENGINE_PDFLATEX } LatexEngine;

/* Fails at the first character that the engine cannot set, such as one of right-to-left text. */
bool statement_fits_latex(const Statement *statement, const Problem *problem, LatexEngine engine,
                          GError **error);

/* The problem's own PDF, or else one with title, limits, subtasks and samples. The same statement
 * gives the same bytes on one machine. */
GBytes *statement_pdf(const Statement *statement, const Problem *problem, GError **error);

#endif
