/* How each judge calls a checker and an input validator, and how it hears the result. */
#ifndef CHECKER_CONVENTION_H
#define CHECKER_CONVENTION_H

#include "checker/check.h"

enum { OUTCOME_COUNT = OUTCOME_JURY_FAULT + 1, ON_STDIN = -1 };

typedef struct {
    const char *name;
    const char *usage;
    int answer_at, output_at; /* among the three operands; the input is always the first */
    int checker_status[OUTCOME_COUNT];
    int valid_status, invalid_status;
    /* `last_operand` is the feedback folder, where the judge has one. */
    void (*tell)(Outcome outcome, const char *message, const char *last_operand);
} Convention;

/* "icpc", "testlib", "cms" or "hustoj". NULL for any other name. */
const Convention *convention_named(const char *name);

/* The whole of a checker program: returns its exit status. */
int convention_run_checker(const Convention *convention, CheckRules rules, int argc, char **argv);

#endif
