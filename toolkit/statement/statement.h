/* A problem's statement.md, in the markup that a judge takes. See docs/statements.md.
 *
 * Whatever a setter writes is shown as meant in every format, or refused with its line and column.
 * That holds because there is one reader and one tree:
 *
 *     fields.c fills in the problem's values  ->  read/ parses the text, and refuses
 *     compose.c adds title, limits, subtasks and samples to the tree of document/
 *     write/ spells that tree as Markdown, HTML, LaTeX or PDF
 *
 * Loading reads each statement through once, so that rendering it as text cannot fail. It is read
 * again for each rendering, since a package may adapt the limits that it states. */
#ifndef TOOLKIT_STATEMENT_STATEMENT_H
#define TOOLKIT_STATEMENT_STATEMENT_H

#include "toolkit/base/file_set.h"
#include "toolkit/base/observer.h"
#include "toolkit/base/text_file.h"
#include "toolkit/problem/problem.h"
#include "toolkit/run/sandbox/isolation.h"

typedef struct {
    char *language;    /* "en" for statement.md, "zh" for statement.zh.md */
    char *path;        /* for messages */
    bool has_text;     /* otherwise it is only a PDF */
    char *source;      /* UTF-8, with LF line ends */
    FileSet *pictures; /* that it shows, by their names in a package */
    FileSet *samples;  /* the input and then the answer of each sample */
    GBytes *own_pdf;   /* statement.pdf or statement.zh.pdf, if the problem has it; else NULL */
} Statement;

/* A GPtrArray of Statement that frees its elements. */
typedef GPtrArray StatementList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StatementList, g_ptr_array_unref)

typedef struct {
    Isolation isolation;
    const Observer *observer;
} StatementOptions;

/* English first, then the others by language. The list is empty if the problem has none. */
StatementList *statements_load(const Problem *problem, StatementOptions options, GError **error);

/* Moves the statement in `language` to the front. Fails if there is none. */
bool statements_put_first(StatementList *list, const char *language, GError **error);

/* The line and column of a pointer into its source. */
Place statement_place(const Statement *statement, const char *at);

static inline const Statement *statement_at(const StatementList *list, guint index) {
    return g_ptr_array_index(list, index);
}

typedef enum {
    MARKUP_MARKDOWN,       /* maths between $ */
    MARKUP_DMOJ_MARKDOWN,  /* maths between ~, and no curly quotes or Unicode minus */
    MARKUP_HYDRO_MARKDOWN, /* samples fenced as input1 and output1, pictures as file://NAME */
    MARKUP_HTML,           /* a fragment; pictures are inside it */
    MARKUP_HTML_PAGE,      /* a whole page that needs no other file */
    MARKUP_LATEX,          /* the body that problemtools takes; its title is \problemname */
    MARKUP_POLYGON_TEX,    /* the same for a converter: it defines nothing and chooses no font */
    MARKUP_LATEX_DOCUMENT  /* compiles by itself, with the pictures beside it */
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
} StatementStyle;

/* Pass a changed copy of the problem where a package adapts its limits. An absent part is "".
 * The files that must lie beside the text are added to `pictures`, unless that is NULL. */
char *statement_render(const Statement *statement, const Problem *problem, StatementStyle style,
                       FileSet *pictures, GError **error);

/* problemtools runs LuaLaTeX. BAPCtools runs pdfLaTeX, which has only Latin letters. */
typedef enum { ENGINE_LUALATEX, ENGINE_PDFLATEX } LatexEngine;

/* Fails at the first character that the engine cannot set, such as one of right-to-left text. */
bool statement_fits_latex(const Statement *statement, const Problem *problem, LatexEngine engine,
                          GError **error);

/* The problem's own PDF, or else one with title, limits, subtasks and samples. The same statement
 * and fonts give the same bytes. Fails if no font has one of its characters. */
GBytes *statement_pdf(const Statement *statement, const Problem *problem, GError **error);

#endif
