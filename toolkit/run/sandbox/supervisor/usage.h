/* What a running process is using, read from the kernel. Each is 0 if it cannot be read.
 * pushkit itself is built with this file too. */
#ifndef TOOLKIT_RUN_SANDBOX_SUPERVISOR_USAGE_H
#define TOOLKIT_RUN_SANDBOX_SUPERVISOR_USAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

int64_t monotonic_ms(void);

int64_t usage_cpu_ms(pid_t process);
int64_t usage_resident_bytes(pid_t process);

/* Of a process and all below it. */
typedef struct {
    int64_t cpu_ms;      /* to a tick of the clock, with that of the children that were reaped */
    bool is_awake;       /* some thread is running, or is waiting for a core or a disk */
    bool waits_for_file; /* some thread is asleep in a read, a write, an open or a poll */
} TreeUsage;

TreeUsage usage_of_tree(pid_t process);

/* Of what is `levels` below a process, or deeper. It counts as awake while there is nothing. Only
 * this one sets waits_for_file. */
TreeUsage usage_below(pid_t process, int levels);

/* How often a tree is looked at. The share of the looks that find it asleep is the share of the
 * time that it sleeps, however busy the machine is and however briefly its threads live. */
enum { TREE_SAMPLE_MS = 20 };

#endif
