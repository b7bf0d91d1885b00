/* How each judge calls a problem's own checker or interactor, and what it makes of the reply. */
#ifndef TOOLKIT_JUDGE_CHECKERS_CONVENTION_H
#define TOOLKIT_JUDGE_CHECKERS_CONVENTION_H

#include "toolkit/judge/checkers/checker.h"
#include "toolkit/problem/jury.h"
#include "toolkit/run/language/tool.h"

/* Where an interactor in testlib's style writes what the checker is to read. */
#define CALL_OUTPUT_FILE "team.out"

typedef struct {
    RunInputs inputs;
    GPtrArray *arguments; /* which `inputs` points into */
} CheckerInvocation;

/* For an interactor, `output` is what it reads on standard input, or NULL for a live program. */
CheckerInvocation convention_invoke(CheckerStyle style, bool is_interactor, const TestData *test,
                                    GBytes *output);
void checker_invocation_clear(CheckerInvocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CheckerInvocation, checker_invocation_clear)

/* `made` is the files that the run wrote. Whatever the convention does not provide for is JE. */
Ruling convention_read_reply(CheckerStyle style, const Tool *tool, const Run *run,
                             const FileSet *made);

/* False for a run that no convention would take as an acceptance. */
bool convention_may_accept(const Run *run);

/* Of the program and of how it is called. */
Digest convention_digest(CheckerStyle style, bool is_interactor, const Tool *tool);

#endif
