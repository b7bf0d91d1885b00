/* Reads a zip, a tar, a 7z or a rar, through libarchive, and hands its entries to an Unpacker. */
#ifndef TOOLKIT_BASE_ARCHIVE_H
#define TOOLKIT_BASE_ARCHIVE_H

#include "toolkit/base/unpacker.h"

#define NOT_AN_ARCHIVE_MESSAGE "it is neither a zip, a tar, a 7z nor a rar"
#define NOT_ORDINARY_REASON "it is a link or a special file"
#define BACKSLASH_MESSAGE                                                                          \
    "its names have backslashes, which most judges do not take for folders; zip it again with "    \
    "another tool"

/* The length of ".zip", ".tar.gz" and so on at the end of a name, or 0. */
size_t archive_suffix_length(const char *name);

/* By its first bytes. */
bool archive_is_zip(GBytes *bytes);

/* The bytes of a file, which are read only as they are used. An empty file is STATUS_WRONG, and so
 * is one of more than `most_bytes`, a whole number of GiB. */
GBytes *archive_map(const char *path, int64_t most_bytes, GError **error);

/* The caller finishes the unpacker. */
bool archive_unpack(Unpacker *unpacker, GBytes *bytes, GError **error);

/* All the steps, into a new or empty folder and within the usual limits. */
bool archive_unpack_file(const char *path, const char *folder, GError **error);

#endif
