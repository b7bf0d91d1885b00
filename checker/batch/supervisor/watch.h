/* Sees one run through: starts it, stops it at a limit, and says how it ended. */
#ifndef CHECKER_BATCH_SUPERVISOR_WATCH_H
#define CHECKER_BATCH_SUPERVISOR_WATCH_H

#include "checker/batch/supervisor/protocol.h"

/* `endings` is a signalfd for SIGCHLD. Leaves no process behind. False if pushkit hung up. */
bool watch_run(const RunRequest *request, int input, int output, int endings, RunReply *reply);

#endif
