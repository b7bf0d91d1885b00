/* A statement put together for one judge, before it is given any markup. */
#ifndef PACKAGE_STATEMENT_DOCUMENT_H
#define PACKAGE_STATEMENT_DOCUMENT_H

#include "package/statement/statement.h"
#include "package/statement/tree.h"

/* The title is the only heading of level 1, and sections have level 2. There is no HTML in it. */
Tree *document_build(const Statement *statement, const Spec *spec, StatementStyle style);

/* Replaces each formula by its HTML. */
void document_spell_formulas(Tree *document);

#endif
