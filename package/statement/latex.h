/* A document as the LaTeX body that problemtools and BAPCtools take. */
#ifndef PACKAGE_STATEMENT_LATEX_H
#define PACKAGE_STATEMENT_LATEX_H

#include "package/statement/document.h"

/* Changes the document. `name` is the problem's, in the statement's language. */
char *latex_render(Tree *document, const Statement *statement, const char *name);

#endif
