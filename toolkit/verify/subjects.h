/* What an argument of `verify` stands for: a problem, a package, or all of those in a folder. */
#ifndef TOOLKIT_VERIFY_SUBJECTS_H
#define TOOLKIT_VERIFY_SUBJECTS_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

typedef struct {
    char *path;
    bool is_package;
} Subject;

/* A GPtrArray of Subject that frees its elements. */
typedef GPtrArray SubjectList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SubjectList, g_ptr_array_unref)

static inline const Subject *subject_at(const SubjectList *list, guint index) {
    return g_ptr_array_index(list, index);
}

/* `paths` ends in NULL. A folder is searched at any depth, in the order of names, but not inside
 * what is hidden, a problem or a package. Each is listed once. Fails if a path gives nothing. */
SubjectList *subjects_find(const char *const *paths, GError **error);

#endif
