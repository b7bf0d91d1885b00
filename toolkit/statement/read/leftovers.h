/* Finds markup that was left as text: a slip, or what only some other site knows. */
#ifndef TOOLKIT_STATEMENT_READ_LEFTOVERS_H
#define TOOLKIT_STATEMENT_READ_LEFTOVERS_H

#include "toolkit/statement/read/source.h"

/* `text` is running text as cmark-gfm gave it, with the marks of scan.h. Gives the first leftover
 * in it and sets `advice`, or gives NULL. */
const char *leftover_find(const char *text, const char **advice);

/* Warns of the first of each kind that may be markup, but may as well be meant as it stands.
 * `prose` is the source's text without its code, formulas and escapes. */
void leftovers_warn(const Source *source, const char *prose);

#endif
