/* The checkers that serve any problem. Each is a CheckerKind of checker.h, in a file of its own:
 * token comparison, and the problem's own programs. */
#ifndef TOOLKIT_JUDGE_CHECKERS_CHECKERS_H
#define TOOLKIT_JUDGE_CHECKERS_CHECKERS_H

#include "toolkit/judge/checkers/own_programs.h"
#include "toolkit/run/language/toolchain.h"

/* `flags` are those of comparison_read_flags, and may be NULL. A test's own flags follow them. */
Checker *token_checker_new(const char *const *flags, GError **error);

/* Checks an output of the jury's own, and keeps the ruling for later runs unless `options` forbid.
 * An interactor is given the output as all that a program says. */
Ruling checker_check_cached(const Checker *checker, const TestData *test, GBytes *output,
                            const BuildOptions *options);

#endif
