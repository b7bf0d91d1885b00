/* How each judge calls a checker and hears its verdict. This is the judges' side, kept apart from
 * checker/convention.h so that a mistake in one cannot hide in the other. */
#ifndef GEN_PACKAGE_VERIFY_CALLING_H
#define GEN_PACKAGE_VERIFY_CALLING_H

#include "checker/batch/run.h"
#include "checker/check.h"

#define INPUT_NAME "test.in"
#define ANSWER_NAME "test.ans"
#define OUTPUT_NAME "team.out"
#define FEEDBACK_FOLDER "feedback"

typedef struct {
    const char *operands;            /* without OUTPUT_NAME, the output comes on standard input */
    Outcome (*hear)(const Run *run); /* of a run that exited */
} Calling;

extern const Calling calling_icpc, calling_testlib, calling_dmoj_default, calling_hydro_testlib,
    calling_hydro_kattis, calling_cms, calling_hustoj;

#endif
