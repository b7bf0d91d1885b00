/* One run of a program: the limits put on it, and what came of it. */
#ifndef TOOLKIT_RUN_SANDBOX_RUN_H
#define TOOLKIT_RUN_SANDBOX_RUN_H

#include <glib.h>

#include "toolkit/run/sandbox/supervisor/protocol.h"

typedef struct {
    RunEnd end;
    int code;       /* the exit status, or the signal */
    int64_t cpu_ms; /* user and system, of all threads */
    int64_t memory_kib;
    GBytes *output;
    char *errors; /* standard error; of a long one, its start and its end */
    /* The machine may have caused its failure: the letter, as in `ulimit -v`, of a tighter limit
     * that pushkit inherited. Otherwise 0. */
    char inherited_limit;
    bool was_refused_memory; /* it asked for more than the machine has */
    char *written_file;      /* one that it left in its working folder, or NULL */
} Run;

/* Harmless on a zeroed Run. */
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static inline bool run_succeeded(const Run *run) {
    return run->end == RUN_EXITED && run->code == 0;
}

/* "exit code 1", "killed by SIGABRT (signal 6, Aborted)", "over the memory limit". */
char *run_describe_end(const Run *run);

/* How the machine rather than the program may have made a run fail, such as "pushkit inherited a
 * tight 'ulimit -v'; lift it". NULL if nothing of the kind is known. */
char *run_describe_machine_trouble(const Run *run);

#endif
