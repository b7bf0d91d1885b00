/* The verdicts of a batch. Each submission's are kept in an unnamed temporary file and loaded when
 * asked for, so that memory does not grow with the batch. */
#ifndef CHECKER_BATCH_RESULTS_H
#define CHECKER_BATCH_RESULTS_H

#include "checker/batch/batch.h"
#include "checker/batch/digest.h"
#include "checker/batch/evidence.h"

/* Zeroed, it is a test that was not run. */
typedef struct {
    Verdict verdict;
    int64_t cpu_ms, memory_kib;
    bool was_stopped;   /* for time, so that it would have taken longer still */
    char *message;      /* NULL for AC and for a test that was not run */
    Evidence *evidence; /* NULL but for a failure; JE and a missing output file have none */
} TestResult;

typedef struct {
    Verdict verdict; /* of its first failure; skipped if none of its tests was run */
    int score;
} GroupResult;

/* Its strings are a contestant's text: escape them. */
typedef struct {
    char *path;
    char *contestant, *problem; /* may be NULL */
    char *language;             /* NULL for output files, and for a file in no language */
    int64_t time_limit_ms;      /* with the language's factor */
    Verdict verdict;            /* JE if any test is; otherwise that of the first failure */
    int score;
    char *message; /* of that failure; for CE, several lines; NULL for AC */
    guint test_count;
    TestResult *tests;   /* one for each of the batch's tests */
    GroupResult *groups; /* one for each of its groups */
} SubmissionResult;

void test_result_clear(TestResult *result);

/* With every test not yet run. */
SubmissionResult *submission_result_new(const Batch *batch, const char *path);
void submission_result_free(SubmissionResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SubmissionResult, submission_result_free)

/* The index of the test that decided the verdict, or -1 if none did. */
int submission_result_failed_test(const SubmissionResult *result);

/* One line: "secret/big: maze 3: ...", or the compiler's first error. Empty for AC. */
char *submission_result_cause(const Batch *batch, const SubmissionResult *result);

/* One line: the verdict, the score if the batch has points, and the cause or else the time. */
char *submission_result_describe(const Batch *batch, const SubmissionResult *result);

/* The greatest time and memory over its tests. */
int64_t submission_result_cpu_ms(const SubmissionResult *result);
int64_t submission_result_memory_kib(const SubmissionResult *result);

typedef struct Results Results;

/* The fingerprint stands for the tests, the limits and the checker. */
Results *results_new(Batch *batch, const Digest *fingerprint, GError **error);
void results_free(Results *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Results, results_free)

const Batch *results_batch(const Results *results);
const char *results_fingerprint(const Results *results);
guint results_count(const Results *results);

/* Stores a copy at `index`, in place of any that is there. Any thread may call it. */
bool results_put(Results *results, guint index, const SubmissionResult *result, GError **error);

/* A new copy, for the caller to free. */
SubmissionResult *results_get(const Results *results, guint index);

/* How many submissions have this verdict. */
guint results_tally(const Results *results, Verdict verdict);

#endif
