/* What a sandbox holds and runs. */
#ifndef TOOLKIT_RUN_SANDBOX_PLAN_H
#define TOOLKIT_RUN_SANDBOX_PLAN_H

#include "toolkit/base/file_set.h"
#include "toolkit/run/sandbox/run.h"

/* Whether programs run in the sandbox, or with limits only. */
typedef enum { ISOLATION_SANDBOX, ISOLATION_NONE } Isolation;

/* What it points to, but for the command, must outlive the sandbox. */
typedef struct {
    Isolation isolation;
    const char *const *command; /* ends in NULL; a first word without '/' is found on PATH */
    const char *const *mounts;  /* glob patterns of more paths that it may read; may be NULL */
    const FileSet *program_files, *working_files; /* either may be NULL */
    RunLimits limits;
    int64_t scratch_bytes; /* room in the working folder, beyond its files */
} SandboxPlan;

#endif
