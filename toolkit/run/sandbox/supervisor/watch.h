/* Sees one run through: starts it, stops it at a limit, and says how it ended. */
#ifndef TOOLKIT_RUN_SANDBOX_SUPERVISOR_WATCH_H
#define TOOLKIT_RUN_SANDBOX_SUPERVISOR_WATCH_H

#include "toolkit/run/sandbox/supervisor/protocol.h"

/* The descriptors by which the kernel tells the supervisor about programs. */
typedef struct {
    int endings;  /* a signalfd for SIGCHLD */
    int requests; /* hears of each request for more memory than the machine has; may be -1 */
} Signals;

/* `descriptors` are as for launch; one that it closes becomes -1. Leaves no process behind. False
 * if pushkit hung up. */
bool watch_run(const RunRequest *request, int *descriptors, Signals signals, RunReply *reply);

#endif
