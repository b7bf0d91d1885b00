/* Files built into the program, so that it is installed as one file. The Makefile lists them. */
#ifndef TOOLKIT_BASE_RESOURCE_H
#define TOOLKIT_BASE_RESOURCE_H

#include <glib.h>

#include "toolkit/base/file_set.h"

/* `path` is as in the source tree ("toolkit/report/html/assets/page.css") or the build folder
 * ("standalone/checker.c"). The bytes are followed by a NUL and live as long as the program.
 * `length` may be NULL. */
const char *resource_bytes(const char *path, size_t *length);

/* The sorted names in a folder of resources, those of folders ending in '/'. NULL if none. */
GStrv resource_list(const char *folder);

/* Adds the resource at `path` under `name`, without copying its bytes. */
void resource_add_to(FileSet *files, const char *name, const char *path);

#endif
