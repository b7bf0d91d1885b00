/* The sandbox's seccomp filters, as BPF. */
#ifndef TOOLKIT_RUN_SANDBOX_SYSCALL_FILTER_H
#define TOOLKIT_RUN_SANDBOX_SYSCALL_FILTER_H

#include "toolkit/base/failure.h"

typedef enum {
    /* For everything in a sandbox, the supervisor too: denies the ways to hold memory that is not
     * measured, and to reach the supervisor or the network. */
    FILTER_FOR_SANDBOX,
    /* In its place for a submission: also denies the ways to leave a mark on a file. */
    FILTER_FOR_SUBMISSION,
    /* For a submission in a sandbox: threads but no processes. */
    FILTER_FOR_ONE_PROCESS,
    /* For a submission, sandbox or not: makes passing a limit look the same in every language. */
    FILTER_FOR_LIMITS,
    FILTER_KIND_COUNT
} FilterKind;

/* The bytes live as long as the program. A rule that does not load is STATUS_JURY_FAULT, since the
 * filter would have a hole. */
GBytes *syscall_filter(FilterKind kind, GError **error);

#endif
