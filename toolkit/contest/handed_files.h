/* Lists the files that were handed in, opening each archive on the way as if it were a folder.
 *
 * Unlike a problem's package, this is many people's work, so one bad file must not stop the rest:
 * a link, a damaged archive or one that unpacks without end is listed with its fault. Archives are
 * unpacked to disk a block at a time, and only ordinary files and folders are ever made there. */
#ifndef TOOLKIT_CONTEST_HANDED_FILES_H
#define TOOLKIT_CONTEST_HANDED_FILES_H

#include "toolkit/base/archive.h"
#include "toolkit/contest/contest.h"

/* An archive that lies in another, or in a folder, shares the INNER limits with those within it. */
enum {
    HANDED_MAX_MIB = 4096,
    HANDED_MAX_FILES = 200000,
    HANDED_INNER_MAX_MIB = 256,
    HANDED_INNER_MAX_FILES = 20000,
    HANDED_MAX_DEPTH = 4
};

typedef struct {
    char *name;     /* below what was listed, in UTF-8; other bytes are spelled \xNN */
    char *path;     /* on disk; NULL if there is a fault */
    char *fault;    /* why it cannot be read, or is not looked at; may be NULL */
    bool is_litter; /* it is hidden, or a tool's folder, which then stands for all that is in it */
} HandedFile;

/* An array of HandedFile, sorted by name, with numbers by their values. `path` is a folder or an
 * archive; any other file gives itself. `is_one_submission` chooses the INNER limits. An error is
 * STATUS_WRONG if it is about this path alone. */
GArray *handed_files_list(Contest *contest, const char *path, bool is_one_submission,
                          GError **error);

/* Unpacks an archive, but none within it, and gives the folder. Links are left out, and any
 * other fault is an error. */
char *handed_files_unpack(Contest *contest, const char *path, GError **error);

#endif
