/* Reads a statement's Markdown into elements. It is the one place that refuses anything: what it
 * cannot hand to every format as the setter meant it is an error with its line and column. */
#ifndef TOOLKIT_STATEMENT_READ_READER_H
#define TOOLKIT_STATEMENT_READ_READER_H

#include "toolkit/statement/document/document.h"
#include "toolkit/statement/read/source.h"

/* Gives a body. Pictures are loaded from `folder` into `pictures`; with no folder, an earlier
 * reading must have put them there. */
Element *markdown_read(const Source *source, FileSet *pictures, const char *folder, GError **error);

#endif
