/* The files that a package would have once its own tool had generated its tests. A format's plan.c
 * lays them over the package, and its reader then finds them as if they were there. So the reader
 * needs to know nothing of the plan. A file that is really stored always comes first. */
#ifndef TOOLKIT_FORMATS_COMMON_PLANNED_H
#define TOOLKIT_FORMATS_COMMON_PLANNED_H

#include "toolkit/problem/recipe.h"

enum { PLAN_MAX_TESTS = 100000 };

/* One of the first three is set. */
typedef struct {
    char *text;
    char *original;       /* the name of the file that it is a copy of */
    const Recipe *recipe; /* of the test that it belongs to */
    enum { PLANNED_INPUT, PLANNED_ANSWER, PLANNED_DIALOGUE } role;
    bool replaces_stored; /* the stored file is only a copy of this, and may be out of date */
} PlannedFile;

typedef struct PlannedFiles PlannedFiles;

PlannedFiles *planned_files_new(void);
void planned_files_free(PlannedFiles *files);

/* Takes the strings of `file`. It replaces one of the same name. */
void planned_files_add(PlannedFiles *files, const char *name, PlannedFile file);

/* These take NULL for a package without a plan. */
const PlannedFile *planned_file(const PlannedFiles *files, const char *name);
bool planned_has_folder(const PlannedFiles *files, const char *name);

/* Adds what is planned in `folder` to the sorted `names`. */
void planned_complete_list(const PlannedFiles *files, const char *folder, GPtrArray *names);

#endif
