/* Reads a package into memory. Nothing of it is written to disk, and nothing in it is run. */
#ifndef PACKAGE_READ_UNPACK_H
#define PACKAGE_READ_UNPACK_H

#include <stdint.h>

#include "base/file_set.h"

enum { UNPACKED_MAX_BYTES = 1 << 30, UNPACKED_MAX_FILES = 100000, UNPACKED_MAX_NAME = 1024 };

typedef enum { CONTAINER_ZIP, CONTAINER_FPS, CONTAINER_FOLDER, CONTAINER_UNKNOWN } Container;

/* By its first bytes. */
Container container_of(GBytes *bytes);

/* Each gives files sorted by name, without folders. A package that is damaged or unsafe, or whose
 * files total more than `most_bytes`, is STATUS_WRONG. */

/* A zip, or an FPS file. That becomes one file for each of its tests and programs. */
FileSet *unpack_bytes(GBytes *bytes, int64_t most_bytes, GError **error);

FileSet *unpack_folder(const char *path, int64_t most_bytes, GError **error);

#endif
