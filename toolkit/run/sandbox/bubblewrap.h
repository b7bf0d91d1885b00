/* The command line that starts a supervisor in a sandbox. */
#ifndef TOOLKIT_RUN_SANDBOX_BUBBLEWRAP_H
#define TOOLKIT_RUN_SANDBOX_BUBBLEWRAP_H

#include "toolkit/run/sandbox/mounts.h"
#include "toolkit/run/sandbox/plan.h"

/* A command, with the descriptors that it is to find from SUPERVISOR_SOCKET on. */
typedef struct {
    GPtrArray *words; /* ends in NULL once it is whole */
    GArray *descriptors;
} Invocation;

/* Takes over `socket`. */
Invocation invocation_new(int socket);
void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

/* Files go in by descriptor, so the sandbox needs no path that its user could not reach.
 * `scratch_bytes` is the size of the working folder. */
bool bubblewrap_invoke(Invocation *invocation, const SandboxPlan *plan, const Mounts *visible,
                       GBytes *supervisor, int64_t scratch_bytes, GError **error);

#endif
