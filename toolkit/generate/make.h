/* Carries out a problem's plan (toolkit/problem/recipe.h): each input is generated and validated,
 * and a solution writes its answer. Only what has changed since the last time is done again, and a
 * test that merely has a new name is not. On failure the earlier tests stay as they were.
 *
 * An invalid input, and a program that fails, are STATUS_WRONG. The message has the rule's place.
 */
#ifndef TOOLKIT_GENERATE_MAKE_H
#define TOOLKIT_GENERATE_MAKE_H

#include "toolkit/generate/test_folder.h"
#include "toolkit/generate/up_to_date.h"
#include "toolkit/problem/test_list.h"

/* Puts every test in `folder`, or in build/tests for NULL. One that has a recipe is made by that,
 * even if it is stored too. The others are copied. Unless `sources` is NULL, it is remembered that
 * the folder is up to date with them. */
TestList *make_all_tests(const Problem *problem, const char *folder, const JudgeOptions *options,
                         const SourceState *sources, GenerateCounts *counts, GError **error);

/* A plugin makes its problems' tests itself. */
typedef struct GenerateHooks {
    TestList *(*make_all)(const Problem *problem, const char *folder, const JudgeOptions *options,
                          GenerateCounts *counts, GError **error);
} GenerateHooks;

/* Makes those that lack an input or an answer, in build/tests, and gives them their paths. Where
 * the problem's folder cannot be written, they last as long as the problem. */
bool make_missing_tests(Problem *problem, const JudgeOptions *options, GError **error);

/* The same for its samples. */
bool make_missing_samples(Problem *problem, const JudgeOptions *options, GError **error);

/* The same for one of the problem's tests. */
bool make_missing_test(Problem *problem, const TestCase *test, const JudgeOptions *options,
                       GError **error);

/* The same, in build/self-tests, for the self-tests that have a generator's call for their input.
 */
bool make_self_tests(Problem *problem, const JudgeOptions *options, GError **error);

/* Where the dialogue of such a test lies, if one was recorded. */
char *made_dialogue_path(const TestCase *test);

#endif
