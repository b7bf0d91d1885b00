/* What the commands that run a problem's own programs on the side have in common: gen, run, stress,
 * validate and check. These are their options, and how they read the problem. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "cli/command.h"
#include "toolkit/formats/load.h"

typedef struct {
    char *languages_path;
    gboolean no_sandbox;
    OutsideFiles outside;
    JudgeOptions judging; /* complete once a problem is read */
} Setup;

#define OPTIONS_SETUP(setup)                                                                       \
    OPTION_LANGUAGES(&(setup)->languages_path), OPTION_NO_SANDBOX(&(setup)->no_sandbox),           \
        OPTIONS_OUTSIDE(&(setup)->outside)

Setup setup_start(void);
void setup_clear(Setup *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setup, setup_clear)

/* Completes `judging`, as each of the functions below does too. */
bool setup_finish(Setup *setup, GError **error);

/* With the plan of its tests, which are not made. The setup must outlive the problem. */
Problem *setup_read_plan(Setup *setup, const char *path, GError **error);

/* For --problem, which needs no tests. Leaves `*problem` NULL if none is named, or if it is a maze
 * problem. */
bool setup_read_unless_maze(Setup *setup, const RuleOptions *given, Problem **problem,
                            GError **error);

/* As problem_load, for a command that runs a submission. It fails if no sandbox can start. */
PreparedProblem *setup_load(Setup *setup, const char *path, bool needs_tests, GError **error);

#endif
