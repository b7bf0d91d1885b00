/* A problem's validators, built and called in the way that each one's style asks. Any thread may
 * use them, and their runs are cached. */
#ifndef TOOLKIT_GENERATE_VALIDATION_H
#define TOOLKIT_GENERATE_VALIDATION_H

#include "toolkit/judge/options.h"
#include "toolkit/problem/problem.h"

typedef struct Validation Validation;

/* `validators` is one of the problem's lists of them. For each that cannot be used here, `checks`
 * gets a check that says why. */
Validation *validation_new(const Problem *problem, const GArray *validators,
                           const JudgeOptions *judging, CheckList *checks);
void validation_free(Validation *validation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Validation, validation_free)

/* How many can be used. */
guint validation_count(const Validation *validation);

/* Gives each the input, with the test's flags. A rejection is STATUS_WRONG. */
bool validation_check(const Validation *validation, const TestCase *test, GBytes *input,
                      GError **error);

/* The same for answer validators. */
bool validation_check_answer(const Validation *validation, const TestCase *test, GBytes *input,
                             GBytes *answer, GError **error);

/* Asks the validator at `index` for a file, by giving it `option` and a file's name after the
 * test's flags. NULL unless it accepts the input and writes the file. */
GBytes *validation_ask(const Validation *validation, guint index, const TestCase *test,
                       GBytes *input, const char *option);

#endif
