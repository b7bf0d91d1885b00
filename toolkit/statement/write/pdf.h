/* A document on A4 pages, to be printed for the hall.
 *
 * Its blocks are first cut into strips, which are as wide as the page and are never split: a line
 * of text or of code, or one line across a table. The strips are then dealt onto pages, and only
 * then painted, when the number of pages is known. */
#ifndef TOOLKIT_STATEMENT_WRITE_PDF_H
#define TOOLKIT_STATEMENT_WRITE_PDF_H

#include "toolkit/statement/document/document.h"

/* The document begins with its title and a paragraph of limits. They head the first page, and in
 * small print each further one. `broken_line_note` goes below code in which a line had to be
 * broken. Gives NULL if cairo fails, or if no font has the character that it then puts in
 * `missing`. */
GBytes *pdf_write(const Document *document, const char *broken_line_note, gunichar *missing);

#endif
