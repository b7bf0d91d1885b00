/* Writes the problem.yaml of a new problem, by editing that of a shipped one. Its comments stay. */
#ifndef MAZE_NEW_SPEC_TEXT_H
#define MAZE_NEW_SPEC_TEXT_H

#include "maze/new/adoption.h"
#include "toolkit/base/observer.h"

#define SCHEMA_FILE "problem.schema.json"
/* For each variant, VARIANT.yaml holds the groups that --subtasks adds, and VARIANT/ their files.
 */
#define SUBTASKS_RESOURCES "maze/new/assets/subtasks/"
#define PUBLISHED_FILE "published.txt"

/* What `pushkit new` was asked for. */
typedef struct {
    const char *folder;
    const Variant *variant; /* a classic one */
    const char *notation;   /* a preset's name, or NULL */
    bool is_fresh, is_minimal, has_subtasks;
    const Adoption *adoption; /* may be NULL */
} NewProblem;

/* The result has an id after the folder's name and a uuid of its own, and is sure to load. */
char *spec_text_of(const NewProblem *problem, const Observer *observer, GError **error);

#endif
