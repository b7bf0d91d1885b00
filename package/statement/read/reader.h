/* Reads a statement's Markdown into elements. It is the one place that refuses anything: what it
 * cannot hand to every format as the setter meant it is an error with its line and column. */
#ifndef PACKAGE_STATEMENT_READ_READER_H
#define PACKAGE_STATEMENT_READ_READER_H

#include "package/statement/document/document.h"
#include "package/statement/read/source.h"

/* Gives a body. Pictures are loaded from `folder` into `pictures`; with no folder, an earlier
 * reading must have put them there. */
Element *markdown_read(const Source *source, FileSet *pictures, const char *folder, GError **error);

#endif
