/* A document as the Markdown of one judge's site. Every sign of the text that the site would take
 * for markup is escaped, and where its Markdown has no spelling for something, HTML stands in. */
#ifndef TOOLKIT_STATEMENT_WRITE_MARKDOWN_H
#define TOOLKIT_STATEMENT_WRITE_MARKDOWN_H

#include "toolkit/statement/document/document.h"

typedef enum { DIALECT_COMMON, DIALECT_DMOJ, DIALECT_HYDRO } Dialect;

char *markdown_write(const Document *document, Dialect dialect);

#endif
