/* A statement put together for one judge, before it is given any markup. */
#ifndef GEN_PACKAGE_STATEMENT_DOCUMENT_H
#define GEN_PACKAGE_STATEMENT_DOCUMENT_H

#include "gen/package/statement/statement.h"
#include "gen/package/statement/tree.h"

/* The title is the only heading of level 1, and sections have level 2. There is no HTML in it. */
Tree *document_build(const Statement *statement, const Problem *problem, StatementStyle style);

/* Replaces each formula by its HTML. */
void document_spell_formulas(Tree *document);

#endif
