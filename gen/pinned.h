/* Finds the files that a part's `file` or `glob` names. */
#ifndef GEN_PINNED_H
#define GEN_PINNED_H

#include "gen/spec/item.h"
#include "toolkit/base/observer.h"

/* Empty until pushkit stress saves something, so a glob there need not match. */
#define PINNED_FOUND_FOLDER "pinned/found/"

typedef struct {
    const Part *part;
    char *path;
    char *label; /* what tells it from the other matches of a glob, fit for a test's name */
} PinnedFile;

/* Appends a PinnedFile to `files` for each, sorted by name with numbers in their order. */
bool pinned_find(const Spec *spec, const Part *part, GArray *files, const Observer *observer,
                 GError **error);

#endif
