/* Runs a program on one input after another and gives each run its verdict. The sandbox stays
 * open between runs, so a run costs little more than a fork. Each thread needs its own Runner. */
#ifndef TOOLKIT_JUDGE_RUNNER_H
#define TOOLKIT_JUDGE_RUNNER_H

#include "toolkit/judge/checkers/checker.h"
#include "toolkit/problem/problem.h"
#include "toolkit/problem/translation.h"
#include "toolkit/run/language/program.h"

/* A TLE that ends within this share of the time limit is narrow: sharing the processor's caches
 * with another program can cost about that much. */
enum { NARROW_PERCENT = 125 };

typedef struct {
    const Problem *problem;
    const Checker *checker;
    JudgeLimits limits; /* the problem's, unless the caller is trying others */
    /* A program is stopped at this share of its time limit; 100 if less. What it uses past the
     * limit tells a narrow TLE from a clear one. */
    int patience_percent;
    const Translation *translation; /* may be NULL */
} JudgeRules;

typedef struct {
    Ruling ruling;
    Run run;
} Attempt;

void attempt_clear(Attempt *attempt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

typedef struct Runner Runner;

/* The program must have compiled, and must outlive the runner. */
Runner *runner_new(const Program *program, JudgeRules rules);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* A fault of ours is VERDICT_JE, with its cause as the message. */
Attempt runner_try(Runner *runner, const TestData *test);

/* The same for an output that no program was run for. */
Attempt attempt_of_output(JudgeRules rules, const TestData *test, GBytes *output);

#endif
