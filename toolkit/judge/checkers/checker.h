/* A checker is a table of functions that the judge is handed. The judge asks it whether an output
 * is right, and after a failure asks for evidence, which it stores and never reads. So the judge
 * needs to know nothing of any one problem.
 *
 * To add a kind of checker, make a struct that begins with a Checker, and fill in a CheckerKind. */
#ifndef TOOLKIT_JUDGE_CHECKERS_CHECKER_H
#define TOOLKIT_JUDGE_CHECKERS_CHECKER_H

#include "toolkit/base/digest.h"
#include "toolkit/base/json_value.h"
#include "toolkit/problem/verdict.h"
#include "toolkit/run/sandbox/run.h"

/* One test, as a program and a checker get it. */
typedef struct {
    GBytes *input;
    GBytes *answer;           /* may be NULL */
    const char *const *flags; /* for the checker; may be NULL */
    double points;
    int64_t time_ms, memory_bytes;  /* its own limits, or 0 */
    const char *const *arguments;   /* for the program; may be NULL */
    FileSet *files, *checker_files; /* that each finds in its working folder; may be NULL */
    int pass;                       /* of a multi-pass task, from 1; otherwise 0 */
} TestData;

typedef enum { AWARD_FULL, AWARD_POINTS, AWARD_FRACTION } AwardKind;

/* What a checker awards for a right output, if it says more than that it is right. */
typedef struct {
    AwardKind kind;
    double value; /* the test's score, or the share of its points */
} Award;

/* A line for a table: longer messages are cut. */
enum { RULING_MESSAGE_SIZE = 240 };

typedef struct {
    Verdict verdict;
    Award award;
    char message[RULING_MESSAGE_SIZE]; /* one line of printable UTF-8 */
} Ruling;

Ruling ruling_of(Verdict verdict, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Runs the failed program again, on another input, for a checker that wants to narrow a failure
 * down. Gives the verdict, and the run for the caller to clear. */
typedef struct Rerun Rerun;
struct Rerun {
    Verdict (*run)(const Rerun *rerun, const TestData *test, Run *run);
};

/* A test that a program failed. */
typedef struct {
    const TestData *test;
    Verdict verdict;
    const Run *run;
    const Rerun *rerun; /* NULL if no report asked for such care, or if there is no program */
} Failure;

typedef struct Checker Checker;

/* Any thread may call these. */
typedef struct {
    /* AC, WA, or JE if the jury's files or programs are at fault. */
    Ruling (*check)(const Checker *checker, const TestData *test, GBytes *output);
    /* A JSON object of bounded size, for the reports. */
    json_t *(*evidence)(const Checker *checker, const Failure *failure);
    /* Whether what a program printed earns points even though it crashed or was stopped; may be
     * NULL. */
    bool (*pays_failed_run)(const Checker *checker, const TestData *test);
    /* Frees what the kind adds to a Checker; may be NULL. */
    void (*clear)(Checker *checker);
    /* It finds a malformed test, so it is asked even when the program crashed. */
    bool validates_tests;
    /* Its evidence of a crash or a timeout is better with a Rerun. */
    bool uses_rerun;
} CheckerKind;

struct Checker {
    const CheckerKind *kind;
    Digest digest;    /* of all that decides its rulings; the same on every machine */
    Digest cache_key; /* of that, and of the compilers that build its programs here */
};

/* A zeroed struct of `size` bytes that begins with a Checker. */
Checker *checker_new(const CheckerKind *kind, size_t size, Digest digest);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)

#endif
