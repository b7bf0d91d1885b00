/* What a subtask promises, in sentences made from its limits, its `require` and its `needs`. The
 * validator enforces the same fields, so the statement and the tests cannot disagree. */
#ifndef MAZE_STATEMENT_SUBTASKS_H
#define MAZE_STATEMENT_SUBTASKS_H

#include "toolkit/statement/phrases.h"

/* Both are Markdown. The second is "" for a group that needs no other. */
char *describe_constraints(const Spec *spec, const Group *group, const Phrases *phrases);
char *describe_needs(const Spec *spec, const Group *group, const Phrases *phrases);

#endif
