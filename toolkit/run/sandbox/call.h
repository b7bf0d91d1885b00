/* Runs one command in a sandbox of its own, in a working folder that holds the given files: a
 * compiler line, or a checker or validator with its own arguments. To run what a compiler left,
 * put it among the files of the next call and name it "./NAME". */
#ifndef TOOLKIT_RUN_SANDBOX_CALL_H
#define TOOLKIT_RUN_SANDBOX_CALL_H

#include "toolkit/base/file_set.h"
#include "toolkit/run/sandbox/isolation.h"
#include "toolkit/run/sandbox/run.h"

typedef struct {
    Isolation isolation;
    const char *const *command; /* ends in NULL; a first word without '/' is found on PATH */
    const FileSet *files;       /* copies, so the originals are safe; may be NULL */
    GBytes *input;              /* standard input; may be NULL */
    RunLimits limits;
    const char *const *mounts; /* glob patterns of more paths that it may read; may be NULL */
    /* One more file, read-only, that is too large to copy (sealed_file.h); both may be NULL. */
    const char *lent_name;
    GBytes *lent_bytes;
} Call;

/* What any compilation is held to. */
extern const RunLimits compile_limits;

/* Fails only if the command could not be run; how it ended is in `run`. Unless `made` is NULL, it
 * is set to the ordinary files that the command added to its working folder. */
bool call_run(const Call *call, Run *run, FileSet **made, GError **error);

#endif
