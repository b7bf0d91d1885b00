/* Temporary folders, removed when they are freed, at exit and on an interrupt. Those that a killed
 * run left are removed by a later one. */
#ifndef TOOLKIT_BASE_SCRATCH_H
#define TOOLKIT_BASE_SCRATCH_H

#include "toolkit/base/descriptor.h"

typedef struct {
    char *path; /* absolute */
    Descriptor lock;
} Scratch;

/* A private folder in `parent`, or in TMPDIR for NULL. Name a parent to stage files that will be
 * renamed into place. */
Scratch *scratch_new(const char *parent, GError **error);
void scratch_free(Scratch *scratch);

/* Removes what killed runs left in TMPDIR, the first time that it is called. scratch_new does too.
 */
void scratch_sweep(void);

/* The path of `name` inside it. */
char *scratch_path(const Scratch *scratch, const char *name);

/* For files that are written in a scratch folder, `stage`, and moved to `folder` once all are
 * whole. The parent of stage/name must exist. An error names folder/name, which the user knows. */
bool staged_file_write(const char *stage, const char *folder, const char *name, const char *bytes,
                       size_t length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

#endif
