/* A way of calling a checker, as plain data. `package` needs that of a problem's own judge and that
 * of the target, to make a program that was written for one answer to the other. */
#ifndef TOOLKIT_JUDGE_CHECKERS_CALL_FORM_H
#define TOOLKIT_JUDGE_CHECKERS_CALL_FORM_H

#include <stdbool.h>

enum { ANY_STATUS = 255 };

/* How a checker tells its verdict. */
typedef enum {
    REPLY_42,         /* it exits with 42 or 43 */
    REPLY_STATUS,     /* with 0, or with a small number for a rejection */
    REPLY_TESTLIB,    /* the same, but 3 is the jury's fault and 7 gives points */
    REPLY_WORDS,      /* by the first words that testlib prints, whatever its exit status */
    REPLY_SHARE,      /* it prints a number, as a rule from 0 to 1 */
    REPLY_POINTS_FILE /* it writes whole points to a file */
} ReplyForm;

/* How it gives part of a test's points. */
typedef enum {
    PARTIAL_NONE,
    PARTIAL_POINTS,
    PARTIAL_PER_CENT,
    PARTIAL_SHARE,
    PARTIAL_SHARE_OR_PER_CENT, /* per cent if it is over 1 */
    PARTIAL_FRACTION,          /* "partial 1/3" */
    PARTIAL_ON_REJECTION,      /* points, in the score.txt of an output that it rejects */
    PARTIAL_POINTS_EITHER_WAY  /* whether it accepts or rejects */
} PartialForm;

/* How a judge calls a checker, as far as an adapter must know. */
typedef struct {
    /* A letter for each: 'i' the input, 'o' the output, 'a' the answer, 'f' a folder for feedback,
     * 'p' the test's points, and 's' and 'm' the files for its points and its message. Without 'o',
     * a checker reads the output on standard input. NULL if there is no such call. */
    const char *operands, *interactor_operands;
    ReplyForm reply;
    PartialForm partial;
    bool partial_fails; /* a test that earns only a part does not meet another subtask's need */
    bool floors;        /* a part is cut to whole points */
    /* The greatest status that is no failure, under REPLY_STATUS or REPLY_SHARE. */
    int most_rejection;
} CallForm;

#endif
