/* What an argument of `verify` stands for: a problem, a package, or all of those in a folder. */
#ifndef TOOLKIT_VERIFY_SUBJECTS_H
#define TOOLKIT_VERIFY_SUBJECTS_H

#include <stdbool.h>

#include "toolkit/base/failure.h"
#include "toolkit/problem/plugin.h"

typedef struct {
    char *path;
    char *root;           /* the folder in which it was found by searching; otherwise NULL */
    const Plugin *plugin; /* NULL for a judge's package, an archive or a folder of tests */
} Subject;

/* A GPtrArray of Subject that frees its elements. */
typedef GPtrArray SubjectList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SubjectList, g_ptr_array_unref)

static inline const Subject *subject_at(const SubjectList *list, guint index) {
    return g_ptr_array_index(list, index);
}

/* The plugin whose problem has its top in this very folder, or NULL. */
const Plugin *plugin_of_folder(const char *folder);

/* `paths` ends in NULL. A folder is searched at any depth, in the order of names, but not inside
 * what is hidden, a problem or a package. Each is listed once. Fails if a path gives nothing. */
SubjectList *subjects_find(const char *const *paths, GError **error);

#endif
