/* Puts a program together from the file that starts it: the sources that define what it uses, and
 * the files that those include. A student's IDE had folders to search for headers, and on Windows
 * minded neither letter case nor backslashes, so an #include is mended where it needs to be. */
#ifndef TOOLKIT_CONTEST_PROJECTS_H
#define TOOLKIT_CONTEST_PROJECTS_H

#include "toolkit/contest/contest.h"
#include "toolkit/contest/outline.h"

/* One of the files that a contestant handed in together. */
typedef struct {
    const char *shown; /* its path in reports */
    const char *name;  /* its path among those files */
    const char *path;  /* on disk */
    const char *fault; /* why it cannot be read; if not NULL, there is no `path` */
    bool is_litter;    /* the fault is that it is hidden, or a tool's */
    const char *label; /* what its path calls its problem */
    const char *key;   /* of the file or folder that is named so; equal keys are one pointer */
    bool is_placed;    /* it lies just where the contest's rules ask for the program */

    /* The rest is worked out from those. */
    int problem;              /* or NOT_KNOWN */
    const Language *language; /* NULL unless it is a source that may be judged */
    const Decision *ignored, *assigned;
    bool is_used, is_rival; /* part of an entry; one of several programs that may be meant */
    GBytes *text;           /* these two are read when they are first needed */
    Outline *outline;
} SubmittedFile;

/* An array of SubmittedFile that clears its elements. */
GArray *submitted_files_new(void);

static inline SubmittedFile *submitted_file_at(const GArray *files, guint index) {
    return &g_array_index(files, SubmittedFile, index);
}

/* Empty if it cannot be read. No more is kept than shows that a program is too long. */
GBytes *submitted_file_text(SubmittedFile *file);
const Outline *submitted_file_outline(SubmittedFile *file);

typedef struct {
    SubmittedFile *start;
    GPtrArray *sources;  /* of SubmittedFile, with the start */
    GPtrArray *included; /* of SubmittedFile, which are not compiled by themselves */
    bool has_rival_part; /* another source could stand in for one of its own */
} Project;

/* `files` is all that was handed in with `start`. */
Project *project_of_start(const GArray *files, SubmittedFile *start);

/* For files that a judge took in as one program: every source and header. */
Project *project_of_all(const GArray *files, SubmittedFile *start);

void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

bool project_uses(const Project *project, const SubmittedFile *file);

/* Its files as they are to be compiled, named from the folder that holds them all. `start_name`
 * is that of the one that starts it. If `files` is NULL, nothing is mended. */
FileSet *project_files(const Project *project, const GArray *files, const char **start_name);

#endif
