/* What a statement takes from its problem, in the form in which the filters get it. */
#ifndef TOOLKIT_STATEMENT_FACTS_H
#define TOOLKIT_STATEMENT_FACTS_H

#include "toolkit/base/json_value.h"
#include "toolkit/statement/statement.h"

/* The title, the limits, the subtasks, the samples and the fields. */
json_t *statement_facts(const Statement *statement, const Problem *problem, GError **error);

/* Lua source for the same value. Every text in it stays text. */
char *facts_as_lua(const json_t *facts);

#endif
