/* Judging the jury's own submissions, and holding each to what it is filed under. */
#ifndef TOOLKIT_JUDGE_EXPECTATION_H
#define TOOLKIT_JUDGE_EXPECTATION_H

#include "toolkit/judge/judge.h"

/* Adds one of the jury's programs to a list that is to be judged. */
void jury_submit(SubmissionList *list, const JuryProgram *program);

/* A GPtrArray of SubmissionResult that frees its elements. */
typedef GPtrArray JuryResults;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JuryResults, g_ptr_array_unref)

/* Hears each result as soon as it and all before it are known, on one thread at a time. */
typedef struct JuryListener JuryListener;
struct JuryListener {
    void (*on_result)(const JuryListener *listener, const JuryProgram *program,
                      const SubmissionResult *result);
};

/* Judges them in one pool, each as it asks. The options' margin applies only to those that show
 * one. `listener` may be NULL. */
JuryResults *jury_judge(const PreparedProblem *prepared, const JuryList *jury,
                        const JudgeOptions *options, const JuryListener *listener, GError **error);

/* How a result differs from what is expected, in one line; NULL if it does not. */
char *jury_surprise(const JuryProgram *program, const Problem *problem,
                    const SubmissionResult *result);

#endif
