/* File descriptors that close at the end of their scope, and files that have no name. */
#ifndef TOOLKIT_BASE_DESCRIPTOR_H
#define TOOLKIT_BASE_DESCRIPTOR_H

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "toolkit/base/failure.h"

typedef int Descriptor;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Descriptor, close, -1)

/* No longer file is read into memory: it is EFBIG. */
#define FILE_MAX_BYTES ((size_t)2 << 30)

/* Each of these sets errno when it fails. */

bool descriptor_write_at(Descriptor file, const void *bytes, size_t length, off_t offset);

/* At most `most` bytes, from `offset` on. NULL on failure. */
GBytes *descriptor_read_at(Descriptor file, size_t most, off_t offset);

/* An empty file to write to. -1 on failure. */
Descriptor memory_file_new(void);

/* The same on disk, in TMPDIR. It has no name, so nothing can leave it behind. */
Descriptor disk_file_new(void);

/* The same as a stream, for reading and writing. */
FILE *unnamed_file_new(GError **error);

/* A copy of `bytes`, which may be NULL, that cannot be changed even by opening it again. */
Descriptor memory_file_sealed(GBytes *bytes);

/* The same of the first `length` bytes of a file, which never pass through our own memory. */
Descriptor memory_file_sealed_copy(Descriptor original, size_t length);

#endif
