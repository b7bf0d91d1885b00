/* The part of the machine's files that a sandbox shows, read-only: the system's programs,
 * libraries and headers, and what a language's `mounts` adds. */
#ifndef CHECKER_BATCH_VIEW_H
#define CHECKER_BATCH_VIEW_H

#include <stdbool.h>

#include "checker/batch/failure.h"

/* A GPtrArray of the paths that are shown. */
typedef GPtrArray View;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, g_ptr_array_unref)

/* `mounts` is glob patterns and may be NULL. */
View *view_new(const char *const *mounts);

/* Whether the file or folder that `path` leads to can be read in the sandbox. */
bool view_shows(const View *view, const char *path);

/* The path by which a sandbox can run a compiler or an interpreter. A bare name is the first on
 * PATH that the view shows, which passes over a shim in a home folder. A tool that is named by an
 * absolute path is added to the view. Fails with STATUS_JURY_FAULT. */
char *view_find_tool(View *view, const char *name, GError **error);

#endif
