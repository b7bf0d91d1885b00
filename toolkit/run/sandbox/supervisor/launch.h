/* Starts a program under its limits, and ends everything that it started. */
#ifndef TOOLKIT_RUN_SANDBOX_SUPERVISOR_LAUNCH_H
#define TOOLKIT_RUN_SANDBOX_SUPERVISOR_LAUNCH_H

#include <sys/types.h>

#include "toolkit/run/sandbox/supervisor/protocol.h"

/* `descriptors` are its standard input and output, then the request's files. Returns -1 if it could
 * not be started, having written the cause to `errors`. */
pid_t launch(const RunRequest *request, const int *descriptors, int errors);

/* See RunReply. */
char inherited_limit(const RunRequest *request);

/* Puts this process, and so every program, under a filter that reports calls instead of making
 * them. Gives the descriptor that hears of them, or -1 if the kernel cannot. */
int listen_to_filter(const Filter *filter);

/* Kills and reaps every process below this one but `spared`, which is a child, or 0. */
void kill_descendants(pid_t spared);

#endif
