/* The sandbox's seccomp filters, as BPF. The bytes live as long as the program. */
#ifndef JUDGE_SANDBOX_SYSCALL_FILTER_H
#define JUDGE_SANDBOX_SYSCALL_FILTER_H

#include <glib.h>

/* For everything in a sandbox, the supervisor too: denies the ways to hold memory that is not
 * measured, to leave a trace for a later run, and to reach the supervisor or the network. */
GBytes *filter_for_sandbox(void);

/* Added for a submission: threads but no processes. It is loaded for each run, so it is short. */
GBytes *filter_for_one_process(void);

#endif
