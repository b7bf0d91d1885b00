/* Spares a jury's script the start of its interpreter, which for a small test is most of its time.
 *
 * The interpreter is started once, on ZYGOTE_SCRIPT, and forks for each run. It forks twice, so
 * that the run becomes our child, and is measured and ended as any other. It talks over a
 * SOCK_SEQPACKET socket that it finds as its standard error:
 *
 *   to it:    one byte, and the filter that each run is to load     from it: "ready"
 *   to it:    the number of arguments, and the request's words      from it: the run's process id,
 *             from there on; with descriptors for the three                  and then "done"
 *             streams and for the files */
#ifndef TOOLKIT_RUN_SANDBOX_SUPERVISOR_ZYGOTE_H
#define TOOLKIT_RUN_SANDBOX_SUPERVISOR_ZYGOTE_H

#include "toolkit/run/sandbox/supervisor/launch.h"

/* As launch, but -1 only means that the program is to be started in the usual way. */
pid_t zygote_launch(const RunRequest *request, const int *descriptors, int errors);

/* The interpreter that waits for the next run, or 0. */
pid_t zygote_process(void);

#endif
