/* Turns files that were handed in together into entries, however they arrived. Each file either
 * becomes part of a program or is listed as unjudged, with the reason. */
#ifndef TOOLKIT_CONTEST_ENTRY_BUILDER_H
#define TOOLKIT_CONTEST_ENTRY_BUILDER_H

#include "toolkit/base/observer.h"
#include "toolkit/contest/hand_in.h"

typedef struct {
    Contest *contest;
    const LanguageTable *languages;
    const Observer *observer;
} EntryBuilder;

/* `files` is an array of SubmittedFile. It fails only if the machine does, as on a full disk. */
bool entry_builder_add(EntryBuilder *builder, const Submitted *submitted, GArray *files,
                       GError **error);

/* For a file, a folder or an archive that is one submission to the problem called `label`.
 * `submitted->path` must be set. It also fails if the contest has unpacked too much. */
bool entry_builder_add_path(EntryBuilder *builder, const Submitted *submitted, const char *label,
                            const char *path, GError **error);

#endif
