/* The files of a problem that a statement may use. Only these go into the sandbox, so a statement
 * can read nothing from outside its problem, and a new test does not make it be set again. */
#ifndef TOOLKIT_STATEMENT_FILES_H
#define TOOLKIT_STATEMENT_FILES_H

#include "toolkit/statement/statement.h"

/* The folder from which the files of the statement at `path` are named: the problem's, unless its
 * reader made the statement elsewhere. */
char *statement_top(const Problem *problem, const char *path);

/* The statement itself and what its text seems to name, by their paths from the top. `source` is
 * that text. */
FileSet *statement_files(const Problem *problem, const char *path, StatementForm form,
                         const char *source, GError **error);

#endif
