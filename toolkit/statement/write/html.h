/* A document as HTML that needs no other file and no script. */
#ifndef TOOLKIT_STATEMENT_WRITE_HTML_H
#define TOOLKIT_STATEMENT_WRITE_HTML_H

#include "toolkit/statement/document/document.h"

/* A fragment for a judge's own page, or else a whole page. */
char *html_write(const Document *document, bool is_page);

/* An img tag at the picture's size, on one line. */
void html_append_picture(GString *html, const Element *picture, const char *url);

#endif
