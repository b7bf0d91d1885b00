/* A supervisor, in a sandbox or not, that runs one command again and again. No run finds anything
 * that an earlier one left. Only one thread may use a Box at a time. */
#ifndef CHECKER_BATCH_BOX_H
#define CHECKER_BATCH_BOX_H

#include "checker/batch/call.h"

/* The read-only folder of a compiled program, as seen from the working folder. */
#define BOX_PROGRAM_FOLDER "../program"

enum { BOX_MAX_FILES = 500 };

/* What it points to, but for the command, must outlive the box. */
typedef struct {
    Isolation isolation;
    const char *const *command, *const *mounts;   /* as in a Call */
    const FileSet *program_files, *working_files; /* either may be NULL */
    RunLimits limits;
    int64_t scratch_bytes; /* room in the working folder, beyond its files */
} BoxPlan;

typedef struct Box Box;

/* Nothing starts before the first run. */
Box *box_new(BoxPlan plan);
void box_free(Box *box);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Box, box_free)

/* Fails, with STATUS_JURY_FAULT, only if the command could not be run. */
bool box_run(Box *box, GBytes *input, Run *run, GError **error);

/* The ordinary files that the last run added to the working folder. */
FileSet *box_made_files(const Box *box, GError **error);

#endif
