/* A problem's statement.md, in the markup that a judge takes. Limits, subtasks, samples and the
 * tie rule come from the problem as it is rendered, so they cannot drift. See docs/statements.md.
 */
#ifndef PACKAGE_STATEMENT_STATEMENT_H
#define PACKAGE_STATEMENT_STATEMENT_H

#include "base/file_set.h"
#include "base/observer.h"
#include "gen/spec/spec.h"
#include "gen/test_set.h"

typedef struct {
    char *language;    /* "en" for statement.md, "zh" for statement.zh.md */
    char *path;        /* for messages */
    char *source;      /* UTF-8, with LF line ends */
    FileSet *pictures; /* that it shows, by base name; put them beside Markdown and LaTeX */
    FileSet *samples;  /* the input and then the answer of each test of the sample group */
    GBytes *own_pdf;   /* statement.pdf or statement.zh.pdf, if the problem has it; else NULL */
} Statement;

/* A GPtrArray of Statement that frees its elements. */
typedef GPtrArray StatementList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StatementList, g_ptr_array_unref)

/* At least one: English first, then the others by language. `tests` are the problem's own. */
StatementList *statements_load(const Spec *spec, const TestSet *tests, const Observer *observer,
                               GError **error);

static inline const Statement *statement_at(const StatementList *list, guint index) {
    return g_ptr_array_index(list, index);
}

typedef enum {
    MARKUP_MARKDOWN,       /* maths between $ */
    MARKUP_DMOJ_MARKDOWN,  /* maths between ~, and no curly quotes or Unicode minus */
    MARKUP_HYDRO_MARKDOWN, /* samples fenced as input1 and output1, pictures as file://NAME */
    MARKUP_HTML,           /* a fragment; pictures are inside it */
    MARKUP_HTML_PAGE,      /* a whole page that needs no other file */
    MARKUP_LATEX           /* the body that problemtools takes; its title is \problemname */
} Markup;

/* For a judge that keeps these in fields of their own. The three last come without a heading. */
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

/* Pass a changed copy of the problem where a package adapts its limits. An absent part is "". */
char *statement_render(const Statement *statement, const Spec *spec, StatementStyle style);

/* The problem's own PDF, or else one with title, limits, subtasks and samples. The same statement
 * and fonts give the same bytes. Fails if no font has one of its characters. */
GBytes *statement_pdf(const Statement *statement, const Spec *spec, GError **error);

#endif
