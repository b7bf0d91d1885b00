/* Takes out of a statement what cmark-gfm does not know, and hands it the rest.
 *
 * Markdown would read the _, * and | in a formula as its own, so one pass over the text, which
 * steps over code and comments, puts a numbered mark in each formula's place. The same pass
 * rewrites footnotes and picture names into what cmark-gfm takes, and marks each escaped sign. So
 * whatever still looks like markup in the parsed text was meant as markup, and failed. */
#ifndef TOOLKIT_STATEMENT_READ_SCAN_H
#define TOOLKIT_STATEMENT_READ_SCAN_H

#include <cmark-gfm.h>

#include "toolkit/statement/read/source.h"

/* Offsets in the source's text. */
typedef struct {
    size_t start, end; /* with its marks, such as $ */
    size_t tex_start, tex_end;
    bool is_displayed;
} FormulaSpan;

typedef struct {
    cmark_node *tree;
    GArray *formulas; /* of FormulaSpan, by number */
    GArray
        *line_starts; /* of size_t: where each line that cmark-gfm counted begins in the source */
    char *prose;      /* the source's text, with spaces for its code, formulas and escapes */
} Scan;

Scan *scan_source(const Source *source, GError **error);
void scan_free(Scan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scan, scan_free)

/* A formula's TeX. Each byte keeps its distance from `tex_start`. */
char *scan_tex(const Source *source, const FormulaSpan *span);

/* `line` counts from 1. */
size_t scan_line_start(const Scan *scan, int line);

#endif
