/* Messages that point into a statement's file. */
#ifndef PACKAGE_STATEMENT_PLACE_H
#define PACKAGE_STATEMENT_PLACE_H

#include "package/statement/statement.h"

/* "path:line:column" of the byte at `at`, which lies in `statement->source`. */
char *statement_place(const Statement *statement, const char *at);

/* Where `text` first stands on or after a line; the start of that line if nowhere. Filling in
 * values moves columns but no line, so this leads from a parsed node back to the source. */
const char *statement_find(const Statement *statement, int line, const char *text);

void statement_set_error(GError **error, const Statement *statement, const char *at,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);
#define FAIL_IN_STATEMENT(...) (statement_set_error(__VA_ARGS__), false)

#endif
