/* A document as LaTeX, in only those commands that problemtools, BAPCtools and the converters to
 * HTML all know. */
#ifndef TOOLKIT_STATEMENT_WRITE_LATEX_H
#define TOOLKIT_STATEMENT_WRITE_LATEX_H

#include "toolkit/statement/document/document.h"

typedef enum {
    LATEX_FRAGMENT, /* for a converter: nothing is defined, and no font is chosen */
    LATEX_BODY,     /* what problemtools and BAPCtools put into their own document */
    LATEX_DOCUMENT  /* compiles by itself */
} LatexForm;

char *latex_write(const Document *document, LatexForm form);

/* Whether pdfLaTeX can set the character as latex_write spells it. If not, LuaLaTeX is needed. */
bool latex_has_character(gunichar character);

#endif
