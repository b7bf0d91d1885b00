/* What a running process is using, read from the kernel. Each is 0 if it cannot be read. */
#ifndef JUDGE_SANDBOX_SUPERVISOR_USAGE_H
#define JUDGE_SANDBOX_SUPERVISOR_USAGE_H

#include <stdint.h>
#include <sys/types.h>

int64_t monotonic_ms(void);

int64_t usage_cpu_ms(pid_t process);
int64_t usage_resident_bytes(pid_t process);

/* The longest that one of its threads has waited for a core. */
int64_t usage_queued_ms(pid_t process);

#endif
