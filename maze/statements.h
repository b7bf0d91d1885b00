/* A maze problem's statements: which files they are, and what the puzzle adds to them. */
#ifndef MAZE_STATEMENTS_H
#define MAZE_STATEMENTS_H

#include "toolkit/statement/hooks.h"

/* Lists statement.md, statement.zh.pdf and their like in the problem's folder. */
void maze_list_statements(Problem *problem);

#endif
