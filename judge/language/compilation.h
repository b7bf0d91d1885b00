/* From a source to a Program, and from a Program to a Sandbox. Asks nothing about whose fault a
 * failure is: judge/language/program.h does. */
#ifndef JUDGE_LANGUAGE_COMPILATION_H
#define JUDGE_LANGUAGE_COMPILATION_H

#include "judge/language/program.h"
#include "judge/sandbox/sandbox.h"

enum { COMPILE_ERROR_MAX_LINES = 20, COMPILE_ERROR_MAX_COLUMNS = 200 };

/* Fails only if the compiler could not be run. */
Program *compilation_run(const Language *language, GBytes *source, Isolation isolation,
                         GError **error);

/* The language's headroom is added to the limit on memory. The program must outlive the box. */
Sandbox *compilation_sandbox(const Program *program, RunLimits limits);

#endif
