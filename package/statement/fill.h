/* What a statement takes from its problem, as Markdown. */
#ifndef PACKAGE_STATEMENT_FILL_H
#define PACKAGE_STATEMENT_FILL_H

#include "package/statement/statement.h"

/* Fails on a {{name}} that stands for nothing. */
bool fill_check(const Statement *statement, GError **error);

/* The checked source with a value for each {{name}}. Every line keeps its number. */
char *fill_source(const Statement *statement, const Spec *spec);

/* Each is "" where there is nothing to say. */
char *fill_limits(const Statement *statement, const Spec *spec);
char *fill_subtasks(const Statement *statement, const Spec *spec);
const char *fill_ties(const Statement *statement, const Spec *spec);

#endif
