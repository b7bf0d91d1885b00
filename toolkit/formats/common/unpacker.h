/* The one gate through which a package's files pass, whatever holds them. */
#ifndef TOOLKIT_FORMATS_COMMON_UNPACKER_H
#define TOOLKIT_FORMATS_COMMON_UNPACKER_H

#include "toolkit/base/descriptor.h"
#include "toolkit/formats/common/unpack.h"

typedef struct {
    FileSet *files;
    int64_t most_bytes, bytes, entries;
    /* If not NULL, files are written there, and `files` has only their names. */
    const char *folder;
    FileSet *links; /* with their targets; they are made last, so no file is written through one */
    bool has_backslashes;
} Unpacker;

Unpacker unpacker_start(int64_t most_bytes);
void unpacker_clear(Unpacker *unpacker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Unpacker, unpacker_clear)

/* Counts one more entry, and refuses a name that could lead out of a folder or upset a terminal. */
bool unpacker_admit_name(Unpacker *unpacker, const char *name, GError **error);

/* Call it before holding that many more bytes. */
bool unpacker_admit_bytes(Unpacker *unpacker, int64_t count, GError **error);

/* The name and the bytes have been admitted. */
bool unpacker_add(Unpacker *unpacker, const char *name, GBytes *bytes, GError **error);

/* The same for a file that the caller writes to the folder itself. -1 on failure. */
Descriptor unpacker_create(Unpacker *unpacker, const char *name, GError **error);

void unpacker_add_link(Unpacker *unpacker, const char *name, const char *target);

/* The files, sorted. Fails if a name stands for two things. */
FileSet *unpacker_finish(Unpacker *unpacker, GError **error);

/* A zip; or, into a folder, any archive that libarchive reads. */
bool unpack_archive(Unpacker *unpacker, GBytes *bytes, GError **error);
bool unpack_fps(Unpacker *unpacker, GBytes *xml, GError **error);

/* As file_set_find, but fast, for a set that is sorted by name. */
const NamedFile *sorted_files_find(const FileSet *files, const char *name);

#endif
