/* The PNG files that a statement shows, and the size at which it shows them. */
#ifndef TOOLKIT_STATEMENT_DOCUMENT_PICTURE_H
#define TOOLKIT_STATEMENT_DOCUMENT_PICTURE_H

#include <cairo.h>

#include "toolkit/base/file_set.h"

/* The room for a picture, in pixels of 1/96 inch: a line of print on A4, and a height that leaves
 * room for a heading on every judge's page. */
enum { PICTURE_ROOM_WIDTH = 620, PICTURE_ROOM_HEIGHT = 720 };

typedef struct {
    const NamedFile *file; /* under its name in a package */
    int width, height;     /* as shown, within the room */
    bool is_scaled;        /* they are not the file's own */
} Picture;

/* Reads the file at `url`, relative to `folder`, into `pictures`. Errors here are the cause alone.
 */
bool picture_load(FileSet *pictures, const char *folder, const char *url, GError **error);

/* A picture that was loaded from `url`, at its own size or as large as fits. */
Picture picture_at_url(const FileSet *pictures, const char *url);

/* `size` is such as "width=50%" or "height=3cm". The picture keeps its shape. */
bool picture_resize(Picture *picture, const char *size, GError **error);

cairo_surface_t *picture_decode(GBytes *png);

#endif
