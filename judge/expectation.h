/* Judging the jury's own submissions, and holding each to what it is filed under. */
#ifndef JUDGE_EXPECTATION_H
#define JUDGE_EXPECTATION_H

#include "judge/results/result.h"
#include "judge/submission.h"

/* Adds one of the jury's programs to a list that is to be judged. */
void jury_submit(SubmissionList *list, const JuryProgram *program);

/* All of them, in their order. */
SubmissionList *jury_submissions(const JuryList *jury);

/* How a result differs from what is expected, in one line; NULL if it does not. */
char *jury_surprise(const JuryProgram *program, const Problem *problem,
                    const SubmissionResult *result);

#endif
