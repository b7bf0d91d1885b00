/* The command line that starts a supervisor in a sandbox. */
#ifndef TOOLKIT_RUN_SANDBOX_BUBBLEWRAP_H
#define TOOLKIT_RUN_SANDBOX_BUBBLEWRAP_H

#include "toolkit/run/sandbox/mounts.h"
#include "toolkit/run/sandbox/run.h"

/* What a new sandbox holds. */
typedef struct {
    const RunPlan *plan;
    const Mounts *visible;
    const FileSet *copies; /* in the working folder; may be NULL */
    int64_t scratch_bytes; /* the size of that folder */
} SandboxLayout;

/* A command, with the descriptors that it is to find from SUPERVISOR_SOCKET on. */
typedef struct {
    GPtrArray *words; /* ends in NULL once it is whole */
    GArray *descriptors;
} Invocation;

/* Takes over `socket`. */
Invocation invocation_new(int socket);
void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

/* Files go in by descriptor, so the sandbox needs no path that its user could not reach. */
bool bubblewrap_invoke(Invocation *invocation, const SandboxLayout *layout, GBytes *supervisor,
                       GError **error);

#endif
