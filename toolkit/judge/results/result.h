/* What one submission got: on each test, in each group, and as a whole. */
#ifndef TOOLKIT_JUDGE_RESULTS_RESULT_H
#define TOOLKIT_JUDGE_RESULTS_RESULT_H

#include "toolkit/judge/checkers/checker.h"
#include "toolkit/problem/problem.h"

/* Zeroed, it is a test that was not run. */
typedef struct {
    Verdict verdict;
    int64_t cpu_ms, memory_kib;
    Award award;
    bool was_stopped; /* for time, so that it would have taken longer still */
    bool is_hidden;   /* it is secret, and all but its verdict was taken out for a report */
    char *message;    /* NULL for a test that was not run, and as a rule for AC */
    json_t *evidence; /* the checker's; NULL but for a failure; JE and a missing output file have
                         none */
} TestResult;

typedef struct {
    Verdict verdict; /* of its first failure; skipped if none of its tests was run */
    double score;
} GroupResult;

/* Its strings are a contestant's text: escape them. */
typedef struct {
    char *path;
    char *contestant, *problem; /* may be NULL */
    char *language;             /* NULL for output files, and for a file in no language */
    int64_t time_limit_ms;      /* with the language's factor */
    Verdict verdict;            /* JE if any test is; otherwise that of the first failure */
    double score;
    char *message; /* of that failure; for CE, several lines; NULL for AC */
    guint test_count;
    TestResult *tests;   /* one for each of the batch's tests */
    GroupResult *groups; /* one for each of its groups */
} SubmissionResult;

void test_result_clear(TestResult *result);

/* With every test not yet run. */
SubmissionResult *submission_result_new(const Problem *problem, const char *path);
void submission_result_free(SubmissionResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SubmissionResult, submission_result_free)

/* The index of the test that decided the verdict, or -1 if none did. */
int submission_result_failed_test(const SubmissionResult *result);

/* One line: "secret/big: line 3: ...", or the compiler's first error. Empty for AC. */
char *submission_result_cause(const Problem *problem, const SubmissionResult *result);

/* One line: the verdict, the score if the batch has points, and the cause or else the time. */
char *submission_result_describe(const Problem *problem, const SubmissionResult *result);

/* The greatest time and memory over its tests. */
int64_t submission_result_cpu_ms(const SubmissionResult *result);
int64_t submission_result_memory_kib(const SubmissionResult *result);

#endif
