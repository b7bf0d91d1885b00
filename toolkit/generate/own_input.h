/* An input that is none of a problem's tests, such as the user's own. It is validated and checked
 * with the flags of a test that it is like, and the model solution gives its answer. */
#ifndef TOOLKIT_GENERATE_OWN_INPUT_H
#define TOOLKIT_GENERATE_OWN_INPUT_H

#include "toolkit/generate/plan_runner.h"

/* The group that --group names, with or without the folders above it. NULL gives ROOT_GROUP. */
bool group_of_flag(const Problem *problem, const char *name, int *group, GError **error);

/* The last secret test of a group, as the last subtask is mostly the widest. NULL if it has no
 * test. */
const TestCase *typical_test(const Problem *problem, int group);

/* The test whose input this file is, stored or generated; or NULL. */
const TestCase *test_of_file(const Problem *problem, const char *path);

/* False if an interactor, a manager or a checker of several passes rules without one. */
bool problem_needs_answers(const Problem *problem);

/* The one that the plan names for `model` or else for its last test; NULL if it names none. */
const PlanProgram *solution_for_own_input(const Problem *problem, const TestCase *model);

/* As plan_solve, but it is empty if the problem needs none. */
GBytes *answer_to_own_input(PlanRunner *runner, const Problem *problem, const PlanProgram *solution,
                            const TestCase *model, GBytes *input, GError **error);

/* The bytes of a file, a pipe, or standard input for "-". */
GBytes *own_file_read(const char *path, GError **error);

#endif
