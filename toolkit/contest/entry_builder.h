/* Turns the files of one submission into an Entry, however they arrived. Each file either becomes
 * part of the program or is listed as unjudged, with the reason. */
#ifndef TOOLKIT_CONTEST_ENTRY_BUILDER_H
#define TOOLKIT_CONTEST_ENTRY_BUILDER_H

#include "toolkit/base/observer.h"
#include "toolkit/contest/contest.h"

typedef struct {
    Contest *contest;
    const LanguageTable *languages;
    const Observer *observer;
} EntryBuilder;

/* What is known of a submission besides its files. */
typedef struct {
    const char *path; /* for reports; if NULL, its only source's, or the folder of its sources */
    guint contestant;
    const char *label;
    Moment moment;
    bool is_marked_late;
    const char *language;    /* as another judge calls it; may be NULL */
    const char *entry_point; /* may be NULL */
    /* The files only lie together, so they may turn out to be several programs. */
    bool may_split;
} Submitted;

typedef struct {
    const char *shown; /* its path in reports */
    const char *name;  /* its path within the program */
    const char *path;  /* on disk */
    const char *fault; /* may be NULL; otherwise there is no `path` */
} SubmittedFile;

/* `files` is an array of SubmittedFile. Both fail only if the machine does, as on a full disk. */
bool entry_builder_add(EntryBuilder *builder, const Submitted *submitted, const GArray *files,
                       GError **error);

/* For a file, a folder or an archive that is one submission. `submitted->path` must be set. */
bool entry_builder_add_path(EntryBuilder *builder, const Submitted *submitted, const char *path,
                            GError **error);

/* Why a file that a desktop or a tool left behind is not judged. NULL for any other. */
const char *hidden_file_reason(const char *name);

#endif
