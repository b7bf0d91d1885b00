/* Starts a program under its limits, and ends everything that it started. */
#ifndef JUDGE_SANDBOX_SUPERVISOR_LAUNCH_H
#define JUDGE_SANDBOX_SUPERVISOR_LAUNCH_H

#include <sys/types.h>

#include "judge/sandbox/supervisor/protocol.h"

/* `streams` become its standard input, output and error. Returns -1 if it could not be started,
 * having written the cause to its standard error. */
pid_t launch(const RunRequest *request, const int streams[3]);

/* Kills and reaps every process below this one. */
void kill_descendants(void);

#endif
