/* A statement or a booklet as a file to read or print. The file's name chooses the format. */
#ifndef TOOLKIT_STATEMENT_EXPORT_H
#define TOOLKIT_STATEMENT_EXPORT_H

#include "toolkit/statement/booklet.h"

/* Fails unless `path`, which may be NULL, ends in the suffix of a format. A booklet is a PDF. */
bool statement_check_export(const char *path, bool is_booklet, GError **error);

/* The files to write: the pictures that are not yet beside `path`, and then that file itself.
 * `language` is NULL for the first. Fails if one would replace another file of the setter's. */
FileSet *statement_export(const Problem *problem, const char *language, const char *path,
                          StatementOptions options, GError **error);

FileSet *booklet_export(const Booklet *booklet, const char *language, const char *path,
                        StatementOptions options, GError **error);

#endif
