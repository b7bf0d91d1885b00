/* Unpacks a package, into memory or into a folder. Either way each entry passes the one gate of
 * unpacker.h, and nothing in it is run. */
#ifndef TOOLKIT_FORMATS_UNPACK_H
#define TOOLKIT_FORMATS_UNPACK_H

#include "toolkit/base/archive.h"

typedef enum { CONTAINER_ZIP, CONTAINER_FPS, CONTAINER_FOLDER, CONTAINER_UNKNOWN } Container;

/* By its first bytes. */
Container container_of(GBytes *bytes);

/* Each gives files sorted by name, without folders. A package that is damaged or unsafe, or whose
 * files total more than `most_bytes`, is STATUS_WRONG. */

/* A zip, or an FPS file. That becomes one file for each of its tests and programs. */
FileSet *unpack_bytes(GBytes *bytes, int64_t most_bytes, GError **error);

FileSet *unpack_folder(const char *path, int64_t most_bytes, GError **error);

typedef struct {
    guint file_count;
    bool has_backslashes; /* in a zip's names, where they were taken for '/' */
} Unpacked;

/* An FPS file may hold several problems, and "FILE.xml#2" then names the second. This gives the
 * file of such a path, and any other path as it is. `number`, which may be NULL, is then 0. */
char *package_file_of(const char *path, guint *number);

/* 1 for all but an FPS file of several. */
guint package_count_problems(const char *path);

/* Writes the files of an archive or an FPS file to a new or empty folder. An archive may
 * hold links, as long as each stays in that folder. */
bool unpack_to_folder(const char *path, const char *folder, Unpacked *unpacked, GError **error);

/* The same for a package that pushkit has just written, which may be of any size. */
bool unpack_own_package(const char *path, const char *folder, GError **error);

/* Whether the name is that of a package's settings, such as problem.yaml, and so of no archive. */
bool is_settings_file(const char *path);

#endif
