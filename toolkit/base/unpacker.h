/* The one gate through which unpacked files pass, whatever held them. It keeps count of them, lets
 * no name lead out of its folder, and puts each file in memory or on disk. Nothing is run.
 *
 * A problem's package is refused whole for one bad file. What a contestant hands in must still be
 * judged, so an unpacker can also set each bad file aside, with the reason, and go on. */
#ifndef TOOLKIT_BASE_UNPACKER_H
#define TOOLKIT_BASE_UNPACKER_H

#include <stdint.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/base/file_set.h"

enum { UNPACKED_MAX_BYTES = 1 << 30, UNPACKED_MAX_FILES = 100000, UNPACKED_MAX_NAME = 1024 };

typedef struct {
    int64_t most_bytes, most_entries;
    const char *folder; /* if not NULL, files are written there, and `files` has only their names */
    const char *archive; /* if not NULL, the file of the archive, to be read in blocks in place of
                            its mapping */
    bool sets_aside;     /* needs a folder; no link is then made */

    int64_t bytes, entries; /* so far, even if that is past a limit */
    FileSet *files;
    FileSet *links; /* with their targets; they are made last, so no file is written through one */
    FileSet *set_aside;   /* each with its reason, which ends in a NUL */
    bool has_backslashes; /* in a zip's names, where they were taken for '/' */
} Unpacker;

Unpacker unpacker_start(int64_t most_bytes);
void unpacker_clear(Unpacker *unpacker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Unpacker, unpacker_clear)

/* Below, STATUS_WRONG is a fault of what is unpacked, and any other error is the machine's. */

/* Call it before taking that many more entries and bytes. */
bool unpacker_count(Unpacker *unpacker, int64_t entries, int64_t bytes, GError **error);

static inline bool unpacker_is_past_limit(const Unpacker *unpacker) {
    return unpacker->bytes > unpacker->most_bytes || unpacker->entries > unpacker->most_entries;
}

/* Why a name is refused, such as "is an absolute path", or NULL. On disk a name may be in any
 * encoding, since an archive need not say which. */
const char *unpacker_name_fault(const Unpacker *unpacker, const char *name);

/* Counts one more entry, and fails if its name has a fault. */
bool unpacker_admit_name(Unpacker *unpacker, const char *name, GError **error);

/* Admits a file's name and its bytes, and takes it. */
bool unpacker_add(Unpacker *unpacker, const char *name, GBytes *bytes, GError **error);

/* These take an entry that has been admitted. The first keeps it in memory. The second gives an
 * empty file in the folder, or -1; the caller then writes it, and lists it with no `bytes`. */
void unpacker_list(Unpacker *unpacker, const char *name, GBytes *bytes);
Descriptor unpacker_create(const Unpacker *unpacker, const char *name, GError **error);
void unpacker_add_link(Unpacker *unpacker, const char *name, const char *target);

/* The files, sorted. Fails if a name stands for two things, or a link leads out of the folder. */
FileSet *unpacker_finish(Unpacker *unpacker, GError **error);

/* As file_set_find, but fast, for a set that is sorted by name. */
const NamedFile *sorted_files_find(const FileSet *files, const char *name);

#endif
