/* Tests by themselves, in the order in which they run: those that were just generated, or those
 * that lie in a folder. A Problem's `tests` are such a list too. */
#ifndef TOOLKIT_PROBLEM_TEST_LIST_H
#define TOOLKIT_PROBLEM_TEST_LIST_H

#include "toolkit/problem/problem.h"

/* A GArray of TestCase that clears its elements. */
typedef GArray TestList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestList, g_array_unref)

TestList *test_list_new(void);

/* Appends FOLDER/NAME.in with FOLDER/NAME.ans. */
void test_list_add(TestList *list, const char *folder, const char *name);

static inline const TestCase *test_list_at(const TestList *list, guint index) {
    return &g_array_index(list, TestCase, index);
}

/* The inputs that toolkit/base/test_pairs.h finds in the folder `path`, each with its answer if it
 * has one. `path` may also be one input file. Fails if there is no test. */
TestList *test_list_find(const char *path, GError **error);

/* Whether the test's name is FOLDER/NAME, with no folder between. */
bool test_is_in(const TestCase *test, const char *folder);

/* Its name without the folders. */
const char *test_base_name(const TestCase *test);

#endif
