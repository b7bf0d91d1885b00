/* Runs one command again and again, under limits, in a sandbox or not.
 *
 * Starting bubblewrap costs several times as much as a trivial run. So a sandbox is started once,
 * with a small supervisor as its first process, which starts the command on request and measures it
 * from inside. No run finds anything that an earlier one left: the supervisor kills every process,
 * and a working folder that was touched costs the next run a new sandbox.
 *
 * Only one thread may use a Sandbox at a time. */
#ifndef TOOLKIT_RUN_SANDBOX_SANDBOX_H
#define TOOLKIT_RUN_SANDBOX_SANDBOX_H

#include "toolkit/base/descriptor.h"
#include "toolkit/run/sandbox/plan.h"

/* The read-only folder of a compiled program, as seen from the working folder. */
#define SANDBOX_PROGRAM_FOLDER "../program"

/* Each file of a program goes in by a descriptor, of which a process commonly gets 1,024. */
enum { SANDBOX_MAX_FILES = 500 };

typedef struct Sandbox Sandbox;

/* Nothing starts before the first run. */
Sandbox *sandbox_new(SandboxPlan plan);
void sandbox_free(Sandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)

/* More room in the working folder. Call it before the first run. */
void sandbox_add_room(Sandbox *sandbox, int64_t bytes);

/* The files that each run finds there, which must outlive the sandbox. Call it before the first
 * run. */
void sandbox_set_working_files(Sandbox *sandbox, const FileSet *files);

/* What differs from one run to the next. Any part may be NULL. */
typedef struct {
    GBytes *input;                /* standard input */
    const char *const *arguments; /* after the command's own */
    /* Read-only, in the working folder, up to the first without a name. One whose name ends in '/'
     * is an empty folder. They are not copied. */
    struct {
        const char *name;
        GBytes *bytes;
    } files[RUN_MAX_FILES];
} RunInputs;

/* These fail, with STATUS_JURY_FAULT, only if the command could not be run. */
bool sandbox_run(Sandbox *sandbox, GBytes *input, Run *run, GError **error);
bool sandbox_run_with(Sandbox *sandbox, const RunInputs *inputs, Run *run, GError **error);

/* The ordinary files that the last run added to the working folder. */
FileSet *sandbox_made_files(const Sandbox *sandbox, GError **error);

/* Empties the working folder, to spare the next run a new sandbox. It is less sure than that, so it
 * is for the jury's programs only. */
void sandbox_wipe(Sandbox *sandbox);

/* A run in steps, for toolkit/run/sandbox/interaction.h. The streams stay the caller's, and
 * `inputs` must outlive the run. Its caller keeps the wall time, so the sandbox does not. */
bool sandbox_start(Sandbox *sandbox, const RunInputs *inputs, Descriptor input, Descriptor output,
                   GError **error);
/* Becomes readable when the run has ended. */
Descriptor sandbox_socket(const Sandbox *sandbox);
/* The process above all of the run's. */
GPid sandbox_process(const Sandbox *sandbox);
RunLimits sandbox_limits(const Sandbox *sandbox);
/* Waits for the end. The run's output is empty. */
bool sandbox_finish(Sandbox *sandbox, Run *run, GError **error);
/* Ends the run at once, and the sandbox with it. */
void sandbox_stop(Sandbox *sandbox);
/* The same, but `run` tells what it had used, or stays as it was if that is not known. */
void sandbox_cut_short(Sandbox *sandbox, Run *run);

#endif
