/* The checker of a problem that brings programs of its own to rule on a submission. */
#ifndef TOOLKIT_JUDGE_CHECKERS_OWN_PROGRAMS_H
#define TOOLKIT_JUDGE_CHECKERS_OWN_PROGRAMS_H

#include "toolkit/judge/checkers/convention.h"
#include "toolkit/run/executable.h"

/* Any may be NULL, but not all. With an interactor, the checker reads what that wrote. */
typedef struct {
    Executable *checker, *interactor, *manager;
    CheckerStyle style;
} OwnPrograms;

/* Takes references of its own. Asked to check an output, an interactor is given it as all that a
 * program says, and a manager gives JE. */
Checker *own_checker_new(OwnPrograms programs);

/* NULL for a checker of any other kind. */
const OwnPrograms *checker_own_programs(const Checker *checker);

/* Runs the checker. `reply` starts zeroed, and is the caller's to clear. */
Ruling own_checker_call(const OwnPrograms *programs, const TestData *test, GBytes *output,
                        Run *reply);

/* What a checker or an interactor is run with. */
typedef struct {
    RunInputs inputs;
    GStrv arguments; /* which `inputs` points into */
} CheckerInvocation;

CheckerInvocation own_interactor_invocation(const OwnPrograms *programs, const TestData *test);
void checker_invocation_clear(CheckerInvocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CheckerInvocation, checker_invocation_clear)

/* What a run of one of them means. A crash is JE. */
Ruling own_program_ruling(const OwnPrograms *programs, const Executable *program,
                          const TestData *test, const Run *run);

/* Hands what an interactor wrote to the checker, if there is one and the interactor accepted. */
Ruling own_checker_follow(const OwnPrograms *programs, const TestData *test, const Run *interactor,
                          Ruling ruling, Run *reply);

#endif
