/* Gives a program its verdict on one test after another. It applies the test's limits, and leaves
 * the rest to the problem's task type (tasks/). Any thread may use it. */
#ifndef TOOLKIT_JUDGE_RUNNER_H
#define TOOLKIT_JUDGE_RUNNER_H

#include "toolkit/judge/tasks/task_type.h"
#include "toolkit/run/language/program.h"

typedef struct Runner Runner;

/* The program must have compiled, and must outlive the runner. */
Runner *runner_new(const Program *program, JudgeRules rules);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* A fault of ours is VERDICT_JE, with its cause as the message. */
Attempt runner_try(Runner *runner, const TestData *test);

/* The same, but it keeps the dialogue, whatever its rules say. */
Attempt runner_record(Runner *runner, const TestData *test);

/* An attempt's transcript as lines for a person: "<" before what the jury said, and ">" before what
 * the program said. Takes NULL. The text is a contestant's, so escape it. */
char *transcript_text(const json_t *transcript);

#endif
