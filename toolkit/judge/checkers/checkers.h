/* The checkers that serve any problem. Each is a CheckerKind of toolkit/judge/checkers/checker.h,
 * in a file of its own: token comparison, the problem's own program, and an interactor. */
#ifndef TOOLKIT_JUDGE_CHECKERS_CHECKERS_H
#define TOOLKIT_JUDGE_CHECKERS_CHECKERS_H

#include "toolkit/judge/checkers/convention.h"

/* `flags` are those of comparison_read_flags, and may be NULL. A test's own flags follow them. */
Checker *token_checker_new(const char *const *flags, GError **error);

/* Both take references of their own. */
Checker *program_checker_new(Tool *program, CheckerStyle style);

/* The interactor is called as a checker is, but that it talks to the program. In testlib's style it
 * writes a file, which `then` checks; that may be NULL. */
Checker *interactor_new(Tool *interactor, CheckerStyle style, Checker *then);

/* Checks an output of the jury's own, and keeps the ruling for later runs unless `options` forbid.
 * An interactor is given the output as all that a program says. */
Ruling checker_check_cached(const Checker *checker, const TestData *test, GBytes *output,
                            const BuildOptions *options);

#endif
