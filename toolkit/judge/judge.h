/* The batch judge: compiles submissions, runs them on a problem's tests, and scores them.
 *
 * It knows no one problem. It is handed a Problem (problem/), whose checker is a table of functions
 * (checkers/), builds each submission by the table of languages (language/), runs it in a sandbox
 * (sandbox/), and gives Results (results/).
 *
 * A verdict depends on the program alone. Results are those that one core would give, whatever the
 * number of jobs (test_queue.h). A failure that the machine could have caused is confirmed while
 * nothing else runs, or is a JE, and a JE is never cached (judging.c). */
#ifndef TOOLKIT_JUDGE_JUDGE_H
#define TOOLKIT_JUDGE_JUDGE_H

#include "toolkit/judge/prepared.h"
#include "toolkit/judge/results/results.h"
#include "toolkit/judge/submission.h"

/* Hears that the result at `index` is there, on whichever thread finished it. */
typedef struct BatchListener BatchListener;
struct BatchListener {
    void (*on_result)(const BatchListener *listener, guint index, const Results *results);
};

/* The submissions to one problem. */
typedef struct {
    const PreparedProblem *prepared;
    const SubmissionList *submissions;
    int64_t time_limit_ms; /* these two stand in for those of the options, unless they are 0 */
    int margin_percent;
    bool runs_all;                 /* as if the options said so */
    const BatchListener *listener; /* may be NULL */
    Results *results;              /* set by judge_batches, in the order of the submissions */
} Batch;

/* Judges them all in one pool of workers. A submission that cannot be judged gets JE; the call
 * fails, and leaves no results, only if a batch as a whole cannot be. */
bool judge_batches(Batch *batches, guint count, const JudgeOptions *options, GError **error);

/* The same for one. */
Results *judge_batch(const PreparedProblem *prepared, const SubmissionList *submissions,
                     const JudgeOptions *options, GError **error);

#endif
