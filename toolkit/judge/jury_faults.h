/* The jury's programs can be wrong too. These checks keep a contestant from paying for that. */
#ifndef TOOLKIT_JUDGE_JURY_FAULTS_H
#define TOOLKIT_JUDGE_JURY_FAULTS_H

#include "toolkit/judge/prepared.h"
#include "toolkit/judge/results/result.h"
#include "toolkit/judge/test_files.h"

/* Tries the problem's own checker on an answer and on junk. One that accepts both is refused if its
 * convention was guessed, and is otherwise warned of. */
bool try_checker(const PreparedProblem *prepared, TestFiles *tests, const JudgeOptions *options,
                 GError **error);

/* Why the grader of a language is to blame for a compile error: the problem has accepted programs
 * in that language, and it compiles with none of them. Otherwise NULL. */
char *grader_fault(const PreparedProblem *prepared, const Language *language,
                   const JudgeOptions *options);

/* Makes a JE of each test to which the checker gave a score that it cannot have. */
void refuse_awards_out_of_range(const Problem *problem, SubmissionResult *result);

/* The same for a scored result, if the checker's points take a group out of its stated range. */
void refuse_scores_out_of_range(const Problem *problem, SubmissionResult *result);

#endif
