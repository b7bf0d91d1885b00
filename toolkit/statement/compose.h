/* Puts a statement together for one judge: the setter's text, divided into its parts, and between
 * them what the problem itself knows. The order is title, limits, description, input, output,
 * subtasks, samples, notes. */
#ifndef TOOLKIT_STATEMENT_COMPOSE_H
#define TOOLKIT_STATEMENT_COMPOSE_H

#include "toolkit/statement/document/document.h"
#include "toolkit/statement/statement.h"

/* Composes it once with everything in it: refuses what some judge could not show, warns of what may
 * be a slip, and loads the pictures. */
bool statement_review(Statement *statement, const Problem *problem, const Observer *observer,
                      GError **error);

/* The statement must have passed its review. The title is the only heading of TITLE_LEVEL. */
Document *statement_compose(const Statement *statement, const Problem *problem,
                            StatementStyle style);

#endif
