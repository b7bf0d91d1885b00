/* Test files on disk, in the order in which they are run. */
#ifndef GEN_TEST_SET_H
#define GEN_TEST_SET_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

typedef struct {
    char *group;     /* its folder within the set; "" at the top */
    char *name;      /* without folder or ".in" */
    char *full_name; /* "group/name", or the name alone; unique in the set */
    char *input_path;
    char *answer_path; /* NULL only for a test of test_set_from_folder that has no answer */
} TestFile;

/* A GPtrArray of TestFile that frees its elements. */
typedef GPtrArray TestSet;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestSet, g_ptr_array_unref)

TestSet *test_set_new(void);

/* Appends folder/group/name.in. `answer_suffix` is such as ".ans", or NULL for no answer. */
void test_set_add(TestSet *set, const char *folder, const char *group, const char *name,
                  const char *answer_suffix);

static inline const TestFile *test_set_at(const TestSet *set, guint index) {
    return g_ptr_array_index(set, index);
}

/* The inputs that toolkit/base/test_pairs.h finds in the folder `path`, each with its answer if it
 * has one. `path` may also be one input file. Fails if there is no test. */
TestSet *test_set_from_folder(const char *path, GError **error);

#endif
