/* A problem that is ready to be judged on.
 *
 * A Problem is plain data, and only says where its programs' sources are. Preparing it turns those
 * into things that can be called on this machine. Each is built when it is first needed. */
#ifndef TOOLKIT_JUDGE_PREPARED_H
#define TOOLKIT_JUDGE_PREPARED_H

#include "toolkit/judge/checkers/checker.h"
#include "toolkit/judge/options.h"
#include "toolkit/problem/problem.h"
#include "toolkit/run/language/program.h"

typedef struct {
    Problem *problem;
    Checker *checker;   /* NULL if the problem is unsupported */
    Executable *scorer; /* for SCORE_BY_SCORER; may be NULL */
    char *jury_fault; /* how an accepted program failed while the time limit was derived; or NULL */
} PreparedProblem;

typedef struct JudgeHooks {
    /* A checker that runs in process, or NULL if the problem's own settings are to decide. */
    Checker *(*checker)(const Problem *problem);
} JudgeHooks;

/* Takes a reference of its own to `problem`. A program of the problem's that this machine cannot
 * build makes it unsupported, which is no failure here. */
PreparedProblem *problem_prepare(Problem *problem, const JudgeOptions *options, GError **error);

/* Whether an output can be checked by itself, with no program to talk to. */
bool prepared_takes_outputs(const PreparedProblem *prepared);

/* The checker's ruling on an output of the jury's own, or for NULL on the test's answer. */
Ruling prepared_check_output(const PreparedProblem *prepared, const JudgeOptions *options,
                             const TestCase *test, GBytes *output);

void prepared_problem_free(PreparedProblem *prepared);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PreparedProblem, prepared_problem_free)

#endif
