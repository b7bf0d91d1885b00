/* Holds inputs to a problem's input validators. Each validator gets the flags that the test has for
 * it. They run in the sandbox, and are compiled when they are first needed. Any thread may use
 * them. */
#ifndef TOOLKIT_GENERATE_VALIDATION_H
#define TOOLKIT_GENERATE_VALIDATION_H

#include "toolkit/judge/options.h"
#include "toolkit/problem/problem.h"

typedef struct Validation Validation;

/* `validators` are of InputValidator. One that cannot be used here is left out, with a check that
 * says why. */
Validation *validation_new(const Problem *problem, const GArray *validators,
                           const JudgeOptions *options, CheckList *checks);

/* The same of the problem's input validators, where the observer is warned instead. */
Validation *validation_of_inputs(const Problem *problem, const JudgeOptions *options,
                                 GError **error);

void validation_free(Validation *validation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Validation, validation_free)

/* Those that can be used. */
guint validation_count(const Validation *validation);
Executable *validation_program(const Validation *validation, guint index);

/* Adds all but the input that decides whether it is valid for this test. */
void validation_add_key(const Validation *validation, const TestCase *test, GChecksum *key);

/* A rejection is STATUS_WRONG. `test` may be NULL, for no flags. The second leaves the cache alone.
 */
bool validation_check(const Validation *validation, const TestCase *test, GBytes *input,
                      GError **error);
bool validation_check_once(const Validation *validation, const TestCase *test, GBytes *input,
                           GError **error);

/* As the first, for answer validators. */
bool validation_check_answer(const Validation *validation, const TestCase *test, GBytes *input,
                             GBytes *answer, GError **error);

/* Asks the validator at `index` for a file, by giving it `option` and a file's name after the
 * test's flags. NULL unless it accepts the input and writes the file. */
GBytes *validation_ask(const Validation *validation, guint index, const TestCase *test,
                       GBytes *input, const char *option);

#endif
