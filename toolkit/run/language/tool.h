/* A program of the jury's that judging calls on: a checker, an interactor, a validator or a grader.
 *
 * It is a stranger's code, so it runs in the sandbox and under limits. It is built when it is first
 * needed, and its sandboxes stay open between calls. Any thread may use it. */
#ifndef TOOLKIT_RUN_LANGUAGE_TOOL_H
#define TOOLKIT_RUN_LANGUAGE_TOOL_H

#include "toolkit/run/language/program.h"
#include "toolkit/run/sandbox/sandbox.h"

typedef struct Tool Tool;

/* What the ICPC format gives a validator unless the problem says otherwise. */
extern const RunLimits tool_default_limits;

/* `role` is what messages call it: "the checker". Reads the sources, and fails as sources_load
 * does. The tool is counted by reference, and keeps the table of languages alive. */
Tool *tool_new(const char *role, const ProgramSource *source, RunLimits limits,
               const BuildOptions *options, GError **error);
Tool *tool_ref(Tool *tool);
void tool_unref(Tool *tool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tool, tool_unref)

const char *tool_role(const Tool *tool);

/* Of its sources and limits; the same on every machine. */
Digest tool_digest(const Tool *tool);

/* The calls below fail, with STATUS_JURY_FAULT, only if it does not compile or cannot be run. */

/* Unless `made` is NULL, it is set to the files that the run wrote. */
bool tool_run(Tool *tool, const RunInputs *inputs, Run *run, FileSet **made, GError **error);

/* The same for the jury's own data. If an earlier run on the same inputs exited by itself, and is
 * in the cache, this gives how it ended and the start of what it printed, and builds nothing. */
bool tool_run_cached(Tool *tool, const RunInputs *inputs, Run *run, GError **error);

/* One of its sandboxes, for a caller that runs it in another way. */
Sandbox *tool_borrow_sandbox(Tool *tool, GError **error);
void tool_return_sandbox(Tool *tool, Sandbox *sandbox);

#endif
