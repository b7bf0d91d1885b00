/* Temporary folders, removed when they are freed, at exit and on an interrupt. */
#ifndef TOOLKIT_BASE_SCRATCH_H
#define TOOLKIT_BASE_SCRATCH_H

#include "toolkit/base/failure.h"

typedef struct {
    char *path; /* absolute */
} Scratch;

/* A private folder in `parent`, or in TMPDIR for NULL. Name a parent to stage files that will be
 * renamed into place. */
Scratch *scratch_new(const char *parent, GError **error);
void scratch_free(Scratch *scratch);

/* The path of `name` inside it. */
char *scratch_path(const Scratch *scratch, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

#endif
