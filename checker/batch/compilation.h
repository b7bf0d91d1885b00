/* From a source to a Program, and from a Program to a Box. Asks nothing about whose fault a
 * failure is: checker/batch/program.h does. */
#ifndef CHECKER_BATCH_COMPILATION_H
#define CHECKER_BATCH_COMPILATION_H

#include "checker/batch/box.h"
#include "checker/batch/program.h"

enum { COMPILE_ERROR_MAX_LINES = 20, COMPILE_ERROR_MAX_COLUMNS = 200 };

/* Fails only if the compiler could not be run. */
Program *compilation_run(const Language *language, GBytes *source, Isolation isolation,
                         GError **error);

/* The language's headroom is added to the limit on memory. The program must outlive the box. */
Box *compilation_box(const Program *program, RunLimits limits);

#endif
