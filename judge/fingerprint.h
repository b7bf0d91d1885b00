/* Digests of what decides a verdict. All are of content: none looks at a time or a size. */
#ifndef JUDGE_FINGERPRINT_H
#define JUDGE_FINGERPRINT_H

#include "base/digest.h"
#include "judge/problem/problem.h"
#include "judge/runner.h"

typedef struct {
    GBytes *input, *answer; /* `answer` may be NULL */
    Digest digest;          /* of both; the test's name is no part of it */
} TestBytes;

bool test_bytes_load(const TestCase *test, TestBytes *bytes, GError **error);
void test_bytes_clear(TestBytes *bytes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestBytes, test_bytes_clear)

/* The digest of each test, in a new array. */
Digest *fingerprint_tests(const Problem *problem, int jobs, GError **error);

/* Tests, groups, limits and checker. Every build of one version gives the same. */
Digest fingerprint_problem(const Problem *problem, const Digest *tests);

/* The rules, and this very build of pushkit, which applies them. */
Digest fingerprint_rules(JudgeRules rules);

#endif
