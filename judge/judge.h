/* Judges a list of submissions on a batch of tests. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/results/results.h"
#include "judge/submission.h"

enum { JUDGE_MAX_JOBS = 512 };

typedef struct {
    const LanguageTable *languages;
    Isolation isolation;
    int jobs;
    bool run_all;  /* go on after a failure, so that no test is skipped */
    bool no_cache; /* neither read nor write it */
    /* If not 0, how slow a slow program is is measured up to this share of its time limit, and a
     * TLE that ends sooner than that does not stop its group. */
    int margin_percent;
    int64_t time_limit_ms; /* if not 0, it stands in for the problem's */
    const Observer *observer;
} JudgeOptions;

/* The results are in the list's order, and do not depend on `jobs`. A submission that cannot be
 * judged gets JE; the call fails only if the batch as a whole cannot be. */
Results *judge_batch(const Problem *problem, const SubmissionList *submissions,
                     const JudgeOptions *options, GError **error);

#endif
