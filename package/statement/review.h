/* Reads a statement through once, so that rendering it cannot fail. */
#ifndef PACKAGE_STATEMENT_REVIEW_H
#define PACKAGE_STATEMENT_REVIEW_H

#include "package/statement/statement.h"

/* Refuses what some judge could not show, warns of what may be a slip, and loads the pictures. */
bool statement_review(Statement *statement, const Spec *spec, const Observer *observer,
                      GError **error);

#endif
