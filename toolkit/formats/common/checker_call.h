/* How each judge calls a checker and reads its verdict, faults and all. It shares nothing with the
 * checkers that it tests, so that a mistake in one cannot hide in the other. Nor is it how pushkit
 * judges: that gives contestants their verdicts, and so takes a checker's silence or crash for a JE
 * where a real judge, such as Hydro, would reject the output. */
#ifndef TOOLKIT_FORMATS_COMMON_CHECKER_CALL_H
#define TOOLKIT_FORMATS_COMMON_CHECKER_CALL_H

#include "toolkit/problem/verdict.h"
#include "toolkit/run/sandbox/run.h"

#define INPUT_NAME "test.in"
#define ANSWER_NAME "test.ans"
#define OUTPUT_NAME "team.out"
#define FEEDBACK_FOLDER "feedback"

typedef struct {
    const char *operands; /* without OUTPUT_NAME, the output comes on standard input */
    Verdict (*read_reply)(const Run *run); /* of a run that exited */
} CheckerCall;

extern const CheckerCall checker_call_icpc, checker_call_testlib, checker_call_dmoj_default,
    checker_call_hydro_testlib, checker_call_hydro_kattis, checker_call_cms, checker_call_hustoj;

#endif
