/* tests.lock: the SHA-256 sums of a problem's tests, kept in its folder to show drift. */
#ifndef TOOLKIT_GENERATE_TESTS_LOCK_H
#define TOOLKIT_GENERATE_TESTS_LOCK_H

#include "toolkit/problem/test_list.h"

#define TESTS_LOCK_FILE "tests.lock"

bool tests_lock_exists(const char *folder);

bool tests_lock_write(const char *folder, const TestList *tests, GError **error);

/* Fails with STATUS_WRONG, naming the files, if any is changed, new or gone. Passes if the problem
 * has no tests.lock. */
bool tests_lock_check(const char *folder, const TestList *tests, GError **error);

#endif
