/* What a judge does with scores and verdicts beyond the rules of its groups: how it rounds, and
 * which of two failures it names. Zeroed, it is as the ICPC format has it. */
#ifndef TOOLKIT_PROBLEM_SCORING_H
#define TOOLKIT_PROBLEM_SCORING_H

#include <stdbool.h>

#include "toolkit/problem/verdict.h"

typedef enum {
    ROUND_NOTHING,
    ROUND_TOTAL,
    ROUND_EACH,        /* each group's score too, though the total is that of the exact ones */
    ROUND_GROUPS_FIRST /* the total is that of the groups' rounded scores */
} Rounding;

enum { SCORE_MAX_DIGITS = 15 };

typedef struct {
    Rounding rounding;
    int digits;         /* after the point; a half goes to the even side */
    bool floors_shares; /* a checker's share of a test's points is cut to whole points */
    /* For FAIL_AS_WORST. It is static, and ends with VERDICT_SKIPPED. NULL stands for RE, MLE, TLE,
     * OLE and WA. */
    const Verdict *worst_first;
    /* Unless 0, the points were scaled down to 100 from this total. Where a total time limit ends
     * the judging, they are scaled only as far as those of the tests that were reached need it. */
    double unscaled_total;
} ScoreStyle;

/* The score itself under ROUND_NOTHING. */
double scoring_round(ScoreStyle scoring, double score);

/* Greater for a worse verdict: 0 for a skipped test, then AC, the failures, and JE. */
int scoring_severity(ScoreStyle scoring, Verdict verdict);

#endif
