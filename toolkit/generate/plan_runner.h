/* Runs the programs of a problem's plan: its generators, and the solutions that write answers. They
 * are a stranger's code, so they run in the sandbox and under limits. Each is compiled when it is
 * first needed. Any thread may use a PlanRunner.
 *
 * A program that fails, or that is missing, is STATUS_WRONG. */
#ifndef TOOLKIT_GENERATE_PLAN_RUNNER_H
#define TOOLKIT_GENERATE_PLAN_RUNNER_H

#include "toolkit/judge/options.h"
#include "toolkit/problem/problem.h"

typedef struct PlanRunner PlanRunner;

/* Both arguments must outlive it. */
PlanRunner *plan_runner_new(const Problem *problem, const JudgeOptions *options);
void plan_runner_free(PlanRunner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanRunner, plan_runner_free)

/* The runner keeps these. For a NULL `solution` it chooses an accepted program, always the same
 * one, and tells the observer which. */
Executable *plan_generator(PlanRunner *runner, const PlanProgram *generator, GError **error);
Executable *plan_solution(PlanRunner *runner, const PlanProgram *solution, GError **error);

/* Whether a program that does not compile as those give it may yet run in another form. */
bool plan_ports_programs(const PlanRunner *runner);

/* Where that solution lies; NULL if there is none. */
const ProgramSource *plan_solution_source(const PlanRunner *runner, const PlanProgram *solution);

/* Each adds all that decides the result of the function below it. */

bool plan_call_add_key(PlanRunner *runner, const GeneratorCall *call, GChecksum *key,
                       GError **error);

typedef struct {
    GBytes *input;
    GBytes *answer; /* NULL unless the generator wrote one */
} Generated;

void generated_clear(Generated *generated);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Generated, generated_clear)

/* A call that writes many tests at once is run only the first time. */
bool plan_call(PlanRunner *runner, const GeneratorCall *call, uint32_t seed, Generated *generated,
               GError **error);

/* `test` gives the solution its arguments, and may be NULL. */
bool plan_solve_add_key(PlanRunner *runner, const PlanProgram *solution, const TestCase *test,
                        GChecksum *key, GError **error);
GBytes *plan_solve(PlanRunner *runner, const PlanProgram *solution, const TestCase *test,
                   GBytes *input, GError **error);

/* Judges the solution of the test's recipe on it, and gives the transcript of that Attempt. */
bool plan_record_add_key(PlanRunner *runner, const TestCase *test, GChecksum *key, GError **error);
json_t *plan_record(PlanRunner *runner, const TestCase *test, GBytes *input, GBytes *answer,
                    GError **error);

/* The line of a failed program's standard error that says most; "" if there is none. */
char *last_complaint(const char *errors);

/* Takes NULL, for no files. */
void add_files_to_key(GChecksum *key, const FileSet *files);

/* Puts the recipe's place in the plan and the test's name before a message. */
void plan_prefix_error(GError **error, const Problem *problem, const TestCase *test);

#endif
