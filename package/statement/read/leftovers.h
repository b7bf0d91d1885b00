/* Finds markup that was left as text: a slip, or what only some other site knows. */
#ifndef PACKAGE_STATEMENT_READ_LEFTOVERS_H
#define PACKAGE_STATEMENT_READ_LEFTOVERS_H

/* `text` is running text as cmark-gfm gave it, with the marks of scan.h. Gives the first leftover
 * in it and sets `advice`, or gives NULL. */
const char *leftover_find(const char *text, const char **advice);

#endif
