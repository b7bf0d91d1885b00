/* The one way to run a program. Compilers, generators, validators, checkers, submissions and
 * installed tools such as pandoc are each an Executable. One call runs it in a sandbox, under
 * limits, on a core of the shared pool. Another does the same, but keeps what it wrote under the
 * hash of all that went in, and the next time runs nothing.
 *
 * Its sandboxes stay open between runs, so a run costs little more than a fork. Any thread may use
 * it. Large inputs and outputs are blobs (toolkit/base/blob.h), which stay on disk.
 *
 * To make one from sources, see toolkit/run/language/program.h. */
#ifndef TOOLKIT_RUN_EXECUTABLE_H
#define TOOLKIT_RUN_EXECUTABLE_H

#include "toolkit/base/digest.h"
#include "toolkit/run/sandbox/sandbox.h"

typedef struct Executable Executable;

/* It keeps a copy of the plan, and a reference to its program files. Nothing starts before the
 * first run. */
Executable *executable_new(const RunPlan *plan);

/* For a program that is built when it is first run, so that a run from the cache builds nothing. */
typedef struct Builder Builder;
struct Builder {
    /* Sets the plan's command, started_as, mounts, program_files and script_word. */
    bool (*build)(Builder *builder, RunPlan *plan, GError **error);
    void (*free)(Builder *builder);
    Digest digest; /* see executable_digest */
    Digest toolchain;
    const char *language;
};

/* Takes over the builder. */
Executable *executable_new_unbuilt(const RunPlan *plan, Builder *builder);

Executable *executable_ref(Executable *executable);
void executable_unref(Executable *executable);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Executable, executable_unref)

const char *executable_role(const Executable *executable);

/* The ICPC code of its language; "" for a command. */
const char *executable_language(const Executable *executable);

/* Of its sources or command, its files and its limits. It is the same on every machine. */
Digest executable_digest(const Executable *executable);

/* Of that, and of the compiler, interpreter or tool as it is installed here. */
Digest executable_cache_key(const Executable *executable);

/* The calls below fail, with STATUS_JURY_FAULT, only if the program does not compile or cannot be
 * run. How it ended is in `run`. */

/* Builds it now, if that is still to do. */
bool executable_build(Executable *executable, GError **error);

bool execute(Executable *executable, const RunInputs *inputs, Run *run, GError **error);

/* For the jury's own data only, since the inputs are hashed with digest_fast. A run is kept if it
 * exited by itself, unless it may have failed for something that this machine lacks. */
bool execute_cached(Executable *executable, const RunInputs *inputs, Run *run, GError **error);

/* Runs a command once, without the cache. */
bool execute_once(const RunPlan *plan, const RunInputs *inputs, Run *run, GError **error);

/* One of its sandboxes, for toolkit/run/exchange.h. */
Sandbox *executable_borrow_sandbox(Executable *executable, GError **error);
void executable_return_sandbox(Executable *executable, Sandbox *sandbox);

#endif
