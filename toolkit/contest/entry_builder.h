/* Turns files that were handed in together into entries, however they arrived. Each file either
 * becomes part of a program or is listed as unjudged, with the reason. */
#ifndef TOOLKIT_CONTEST_ENTRY_BUILDER_H
#define TOOLKIT_CONTEST_ENTRY_BUILDER_H

#include "toolkit/base/observer.h"
#include "toolkit/contest/projects.h"

typedef struct {
    Contest *contest;
    const LanguageTable *languages;
    const Observer *observer;
} EntryBuilder;

/* What the files are known to be. */
typedef enum {
    HOLDS_PROGRAM,    /* a judge took them in as one program, so every source is part of it */
    HOLDS_SUBMISSION, /* one submission, perhaps with other things around its program */
    HOLDS_WORK,       /* a contestant's folder, with at most one program for each problem */
    HOLDS_ATTEMPTS    /* the same, but several programs may be several submissions */
} Holding;

/* What is known of the files besides their names. */
typedef struct {
    const char *path; /* for reports; if NULL, its only source's, or the folder of its sources */
    guint contestant;
    Holding holding;
    Moment moment;
    const char *language;    /* as another judge calls it; may be NULL */
    const char *entry_point; /* may be NULL */
} Submitted;

/* `files` is an array of SubmittedFile. It fails only if the machine does, as on a full disk. */
bool entry_builder_add(EntryBuilder *builder, const Submitted *submitted, GArray *files,
                       GError **error);

/* For a file, a folder or an archive that is one submission to the problem called `label`.
 * `submitted->path` must be set. It also fails if the contest has unpacked too much. */
bool entry_builder_add_path(EntryBuilder *builder, const Submitted *submitted, const char *label,
                            const char *path, GError **error);

#endif
