/* Runs a program on one input after another and gives each run its verdict. The sandbox stays
 * open between runs, so a run costs little more than a fork. Each thread needs its own Runner. */
#ifndef CHECKER_BATCH_RUNNER_H
#define CHECKER_BATCH_RUNNER_H

#include "checker/batch/program.h"
#include "checker/batch/run.h"
#include "checker/batch/verdict.h"
#include "checker/check.h"

/* A problem's limits, before a language's factor and headroom. */
typedef struct {
    int64_t time_ms, memory_bytes, output_bytes;
} JudgeLimits;

typedef struct {
    CheckRules check;
    JudgeLimits limits;
    /* A program is stopped at this share of its time limit; 100 if less. What it uses past the
     * limit tells a narrow TLE from a clear one. */
    int patience_percent;
} JudgeRules;

typedef struct {
    Verdict verdict;
    char message[MESSAGE_SIZE]; /* one line of printable ASCII; empty for AC */
    Finding finding;            /* the checker's, on whatever was printed, however the run ended */
    Run run;
} Attempt;

void attempt_clear(Attempt *attempt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

typedef struct Runner Runner;

/* The program must have compiled, and must outlive the runner. */
Runner *runner_new(const Program *program, JudgeRules rules);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* `answer` may be NULL. A fault of ours is VERDICT_JE, with its cause as the message. */
Attempt runner_try(Runner *runner, GBytes *input, GBytes *answer);

/* The same for an output that no program was run for. */
Attempt attempt_of_output(JudgeRules rules, GBytes *input, GBytes *answer, GBytes *output);

/* The CPU time that a program in this language may use. */
int64_t time_limit_in(const Language *language, JudgeLimits limits);

#endif
