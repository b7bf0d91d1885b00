/* Sees one run through: starts it, stops it at a limit, and says how it ended. */
#ifndef JUDGE_SANDBOX_SUPERVISOR_WATCH_H
#define JUDGE_SANDBOX_SUPERVISOR_WATCH_H

#include "judge/sandbox/supervisor/protocol.h"

/* `endings` is a signalfd for SIGCHLD. Leaves no process behind. False if pushkit hung up. */
bool watch_run(const RunRequest *request, int input, int output, int endings, RunReply *reply);

#endif
