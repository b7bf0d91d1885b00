/* The part of the machine's files that a sandbox shows, read-only: the system's programs,
 * libraries and headers, and what a language's `mounts` adds. */
#ifndef TOOLKIT_RUN_SANDBOX_MOUNTS_H
#define TOOLKIT_RUN_SANDBOX_MOUNTS_H

#include <stdbool.h>

#include "toolkit/base/digest.h"

/* A GPtrArray of the paths that are shown. */
typedef GPtrArray Mounts;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mounts, g_ptr_array_unref)

/* `mounts` is glob patterns and may be NULL. */
Mounts *mounts_new(const char *const *mounts);

/* The same mounts with their links resolved, for mounts_hold. */
Mounts *mounts_resolved(const Mounts *visible);

/* Whether an absolute path lies in one of them, by its spelling alone. */
bool mounts_hold(const Mounts *visible, const char *path);

/* Whether the file or folder that `path` leads to can be read in the sandbox. */
bool mounts_show(const Mounts *visible, const char *path);

/* The path by which a sandbox can run a compiler or an interpreter. A bare name is the first on
 * PATH that the sandbox shows, which passes over a shim in a home folder. A tool that is named by
 * an absolute path is added to the mounts. Fails with STATUS_JURY_FAULT. */
char *mounts_find_tool(Mounts *visible, const char *name, GError **error);

/* Adds to a digest the tool that a command starts, and any other file that it names: a short file
 * by its bytes, and a long one by its start, its size and its time. Fails if the tool is missing.
 */
bool mounts_sum_command(Mounts *visible, const char *const *command, GChecksum *sum,
                        GError **error);

#endif
