/* The special judge. It solves each maze itself, and holds the output to that optimum
 * (answer.c). So it accepts every right output, whichever of several tied routes it has, and it
 * does not depend on the jury's answer being right. That answer is judged in the same way, to
 * expose a broken test.
 *
 * The input, the output and the answer are read side by side, one maze at a time, and a route is
 * replayed as it is read. So an output of any size is judged in the memory that one maze needs. */
#ifndef CHECKER_CHECK_H
#define CHECKER_CHECK_H

#include "solver/reader.h"

typedef enum { OUTCOME_ACCEPTED, OUTCOME_REJECTED, OUTCOME_JURY_FAULT } Outcome;

typedef enum { TIES_ANY, TIES_CANONICAL } TieRule;

typedef struct {
    const Variant *variant; /* NULL: the first maze's cells tell */
    TieRule ties;
} CheckRules;

typedef struct {
    Outcome outcome;
    int64_t maze;               /* the one at fault, from 1; 0 if it is no one maze */
    int64_t move;               /* the illegal move of its route, from 1; 0 if there is none */
    int64_t output_offset;      /* where the output for that maze begins */
    InputPlace input_place;     /* if the input is malformed, where; otherwise line 0 */
    bool input_unclosed;        /* the input ended without "0 0" */
    char message[MESSAGE_SIZE]; /* one line of printable ASCII */
} Finding;

/* `answer` may be NULL. A wrong answer or a malformed input is a jury fault, even where the output
 * is wrong too. Memory does not grow with the output. */
Finding check_output(CheckRules rules, Scanner *input, Scanner *output, Scanner *answer);

#endif
