/* The files that `file` and `glob` name. */
#ifndef GEN_PINNED_H
#define GEN_PINNED_H

#include "gen/plan.h"

/* Appends a PinnedFile to `files` for each, sorted by name with numbers in their order. */
bool pinned_find(const Spec *spec, const Part *part, GArray *files, const Observer *observer,
                 GError **error);

#endif
