/* The one gate through which a package's files pass, whatever holds them. */
#ifndef GEN_PACKAGE_VERIFY_INTAKE_H
#define GEN_PACKAGE_VERIFY_INTAKE_H

#include "gen/package/verify/unpack.h"

typedef struct {
    FileSet *files;
    int64_t most_bytes, bytes, entries;
} Intake;

Intake intake_start(int64_t most_bytes);
void intake_clear(Intake *intake);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Intake, intake_clear)

/* Counts one more entry, and refuses a name that could lead out of a folder or upset a terminal. */
bool intake_admit_name(Intake *intake, const char *name, GError **error);

/* Call it before holding that many more bytes. */
bool intake_admit_bytes(Intake *intake, int64_t count, GError **error);

/* The name and the bytes have been admitted. */
void intake_add(Intake *intake, const char *name, GBytes *bytes);

/* The files, sorted. Fails if a name stands for two things. */
FileSet *intake_finish(Intake *intake, GError **error);

bool intake_zip(Intake *intake, GBytes *zip, GError **error);
bool intake_fps(Intake *intake, GBytes *xml, GError **error);

/* As file_set_find, but fast, for a set that is sorted by name. */
const NamedFile *sorted_files_find(const FileSet *files, const char *name);

#endif
