/* The rules that a statement gives in pushkit's words, as Markdown in English or Chinese. They are
 * made from the same keys that the checker and the validator obey, so the statement and the tests
 * cannot disagree. */
#ifndef MAZE_STATEMENT_RULES_TEXT_H
#define MAZE_STATEMENT_RULES_TEXT_H

#include "gen/spec/spec.h"

/* Which optimal routes are accepted. "" where no route is printed. */
char *rules_tie_text(const Spec *spec, const char *language);

/* What a subtask promises, from its limits and its `require`. */
char *rules_subtask_text(const Spec *spec, const Group *group, const char *language);

#endif
