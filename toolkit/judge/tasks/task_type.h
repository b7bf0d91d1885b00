/* A task type says how a program is run on one test, and who rules on it. Each is a table of
 * functions in a file of this folder. To add one, add a TaskKind (toolkit/problem/task.h), such a
 * file, and a line to task_type_of.
 *
 * This header also has the steps that the types share. */
#ifndef TOOLKIT_JUDGE_TASKS_TASK_TYPE_H
#define TOOLKIT_JUDGE_TASKS_TASK_TYPE_H

#include "toolkit/judge/checkers/own_programs.h"
#include "toolkit/problem/problem.h"
#include "toolkit/run/exchange.h"
#include "toolkit/run/language/compilation.h"

/* A TLE that ends within this share of the time limit is narrow: sharing the processor's caches
 * with another program can cost about that much. */
enum { NARROW_PERCENT = 125 };

/* How much longer than its CPU time a program may take by the clock. */
enum { WALL_SLACK_MS = 1000 };

typedef struct {
    const Problem *problem;
    const Checker *checker;
    JudgeLimits limits; /* the problem's, unless the caller is trying others */
    /* A program is stopped at this share of its time limit; 100 if less. What it uses past the
     * limit tells a narrow TLE from a clear one. */
    int patience_percent;
    const Translation *translation; /* may be NULL */
    bool records;                   /* keep the dialogue, which slows it */
} JudgeRules;

/* A program, ready for one test. */
typedef struct {
    JudgeRules rules; /* with that test's limits */
    const Program *program;
    Executable *executable;
    int64_t time_limit_ms, wall_limit_ms; /* with the language's factor */
} Contender;

/* What came of one test. */
typedef struct {
    Ruling ruling;
    Run run;
    int64_t time_limit_ms;
    /* More keys for the evidence, or NULL: "dialogue" (toolkit/run/transcript.h), "stalled" if both
     * sides were waiting, and "passes", each with its "input" and its "output" or "dialogue". */
    json_t *transcript;
} Attempt;

void attempt_clear(Attempt *attempt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

typedef struct {
    const char *name;
    /* A fault of ours or the jury's is VERDICT_JE, with its cause as the message. */
    Attempt (*attempt)(const Contender *contender, const TestData *test);
} TaskType;

extern const TaskType batch_task, interactive_task, managed_task, output_only_task, multi_pass_task;

const TaskType *task_type_of(const Problem *problem);

/* An output that was handed in, for a problem of any kind that has a checker. */
Attempt attempt_of_output(JudgeRules rules, const TestData *test, GBytes *output);

/* ---- Shared steps */

/* One pass of a batch or an interactive task. `reply`, unless it is NULL, starts zeroed, and is set
 * to the run of the problem's own checker or interactor if there was one. */
Attempt batch_pass(const Contender *contender, const TestData *test, Run *reply);

/* The interactor's ruling is not yet followed by the checker's. */
Attempt interactive_pass(const Contender *contender, const TestData *test, Run *reply);

/* Runs an exchange whose jury is one of the problem's own programs, and rules on it. It completes
 * the plan's `program`, `rejects` and `transcript`. */
Attempt attempt_exchange(const Contender *contender, const TestData *test, ExchangePlan plan,
                         Run *reply);

/* AC if the program ended well and within its limits, whatever it printed. */
Ruling rule_on_end(const Contender *contender, const Run *run);

Ruling ruling_over_size(Verdict verdict, const char *what, int64_t bytes);

/* Asks the checker, given the ruling on how the run ended. `reply` is as for batch_pass. */
Ruling rule_on_output(const JudgeRules *rules, const TestData *test, GBytes *output, Ruling end,
                      Run *reply);

/* A problem without points has no use for a part of them. */
Ruling whole_or_nothing(const Problem *problem, Ruling ruling);

Attempt attempt_not_started(const GError *cause);

#endif
