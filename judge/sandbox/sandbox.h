/* A supervisor, in a sandbox or not, that runs one command again and again. No run finds anything
 * that an earlier one left. Only one thread may use a Sandbox at a time. */
#ifndef JUDGE_SANDBOX_SANDBOX_H
#define JUDGE_SANDBOX_SANDBOX_H

#include "judge/sandbox/call.h"

/* The read-only folder of a compiled program, as seen from the working folder. */
#define SANDBOX_PROGRAM_FOLDER "../program"

enum { SANDBOX_MAX_FILES = 500 };

/* What it points to, but for the command, must outlive the box. */
typedef struct {
    Isolation isolation;
    const char *const *command, *const *mounts;   /* as in a Call */
    const FileSet *program_files, *working_files; /* either may be NULL */
    RunLimits limits;
    int64_t scratch_bytes; /* room in the working folder, beyond its files */
} SandboxPlan;

typedef struct Sandbox Sandbox;

/* Nothing starts before the first run. */
Sandbox *sandbox_new(SandboxPlan plan);
void sandbox_free(Sandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)

/* Fails, with STATUS_JURY_FAULT, only if the command could not be run. */
bool sandbox_run(Sandbox *sandbox, GBytes *input, Run *run, GError **error);

/* The ordinary files that the last run added to the working folder. */
FileSet *sandbox_made_files(const Sandbox *sandbox, GError **error);

#endif
