/* tests.lock: the SHA-256 sums of a problem's tests, kept beside problem.yaml to show drift. */
#ifndef GEN_TESTS_LOCK_H
#define GEN_TESTS_LOCK_H

#include "gen/spec/spec.h"
#include "gen/test_set.h"

#define TESTS_LOCK_FILE "tests.lock"

bool tests_lock_exists(const Spec *spec);

bool tests_lock_write(const Spec *spec, const TestSet *tests, GError **error);

/* Fails with STATUS_WRONG, naming the files, if any is changed, new or gone. Passes if the problem
 * has no tests.lock. */
bool tests_lock_check(const Spec *spec, const TestSet *tests, GError **error);

#endif
