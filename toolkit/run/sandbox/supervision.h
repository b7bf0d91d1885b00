/* The life of one supervisor process, from its start to its end. */
#ifndef TOOLKIT_RUN_SANDBOX_SUPERVISION_H
#define TOOLKIT_RUN_SANDBOX_SUPERVISION_H

#include <sys/stat.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/base/scratch.h"
#include "toolkit/run/sandbox/bubblewrap.h"

typedef struct {
    GPid process;
    Descriptor socket;
    Descriptor folder;       /* its working folder */
    struct stat folder_then; /* as it was at the start */
    Scratch *scratch;        /* holds its files where there is no sandbox */
} Supervision;

/* Returns once the supervisor is ready. */
Supervision *supervision_start(const SandboxLayout *layout, GError **error);

/* Waits until it, and all that it started, is gone. An interrupt does the same. */
void supervision_end(Supervision *supervision);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Supervision, supervision_end)

/* A path by which this process can read the working folder. */
char *supervision_folder(const Supervision *supervision);

/* Whether the working folder is empty, and as it was at the start. */
bool supervision_is_clean(const Supervision *supervision);

/* Removes what it can of what the working folder holds, and takes that as a new start. */
void supervision_wipe(Supervision *supervision);

#endif
