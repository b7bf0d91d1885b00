/* The PNG files that a statement shows. */
#ifndef PACKAGE_STATEMENT_PICTURE_H
#define PACKAGE_STATEMENT_PICTURE_H

#include <cairo.h>

#include "package/statement/statement.h"

enum { PICTURE_MAX_BYTES = 4 << 20, PICTURE_MAX_SIDE = 4096 };

/* Adds the file at `url`, relative to `folder`, to the statement's pictures. The error is the cause
 * alone. */
bool picture_load(Statement *statement, const char *folder, const char *url, GError **error);

/* The name in a package, and the bytes, of a picture that was loaded from `url`. */
const NamedFile *picture_at_url(const Statement *statement, const char *url);

/* Its width at 96 pixels to the inch, in per cent of a line of print; at most 100. */
int picture_width_percent(GBytes *png);

cairo_surface_t *picture_decode(GBytes *png);

#endif
