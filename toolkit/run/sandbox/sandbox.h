/* Runs one command again and again, under limits, in a sandbox or not.
 *
 * Starting bubblewrap costs several times as much as a trivial run. So a sandbox is started once,
 * with a small supervisor as its first process, which starts the command on request and measures it
 * from inside. No run finds anything that an earlier one left: the supervisor kills every process,
 * and a working folder that was touched costs the next run a new sandbox.
 *
 * Only one thread may use a Sandbox at a time. toolkit/run/executable.h keeps a pool of them. */
#ifndef TOOLKIT_RUN_SANDBOX_SANDBOX_H
#define TOOLKIT_RUN_SANDBOX_SANDBOX_H

#include "toolkit/run/sandbox/run.h"
#include "toolkit/run/sandbox/supervisor/usage.h"

typedef struct Sandbox Sandbox;

/* Nothing starts before the first run. The plan must outlive the sandbox. */
Sandbox *sandbox_new(const RunPlan *plan);
void sandbox_free(Sandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)

/* Fails, with STATUS_JURY_FAULT, only if the command could not be run. */
bool sandbox_run(Sandbox *sandbox, const RunInputs *inputs, Run *run, GError **error);

/* Empties the working folder, to spare the next run a new sandbox. That is less sure than a new
 * one, so a submission's folder is left as it is. */
void sandbox_tidy(Sandbox *sandbox);

/* A run in steps, for toolkit/run/exchange.h. `pipes`, unless it is NULL, is its standard input and
 * output, and stays the caller's. `inputs` must outlive the run. Its caller keeps the wall time, so
 * the sandbox does not. */
bool sandbox_start(Sandbox *sandbox, const RunInputs *inputs, const Descriptor pipes[2],
                   GError **error);
/* Becomes readable when the run has ended. */
Descriptor sandbox_socket(const Sandbox *sandbox);
/* What the run's processes are doing now. */
TreeUsage sandbox_usage(const Sandbox *sandbox);
RunLimits sandbox_limits(const Sandbox *sandbox);
/* Waits for the end. */
bool sandbox_finish(Sandbox *sandbox, Run *run, GError **error);
/* Ends the run at once, and the sandbox with it. */
void sandbox_stop(Sandbox *sandbox);
/* The same, but `run` tells what it had used, and has `end` for its end. */
void sandbox_cut_short(Sandbox *sandbox, RunEnd end, Run *run);

#endif
