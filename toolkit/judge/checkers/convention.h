/* How each judge calls a problem's own checker or interactor, and what it makes of the reply. */
#ifndef TOOLKIT_JUDGE_CHECKERS_CONVENTION_H
#define TOOLKIT_JUDGE_CHECKERS_CONVENTION_H

#include "toolkit/problem/checker.h"
#include "toolkit/run/language/tool.h"

typedef enum {
    CALL_ICPC,    /* INPUT ANSWER FEEDBACK/ FLAGS, output on standard input; exits 42 or 43 */
    CALL_TESTLIB, /* INPUT OUTPUT ANSWER; exits 0, 1 or 2, or 7 with points */
    CALL_DMOJ,    /* INPUT OUTPUT ANSWER; exits 0 or 1 */
    CALL_CMS,     /* INPUT ANSWER OUTPUT; prints a share from 0 to 1 */
    CALL_HUSTOJ   /* INPUT ANSWER OUTPUT; exits 0, 1 or 2 */
} CallConvention;

typedef struct {
    CallConvention convention;
    /* Whether an ICPC validator that accepts writes score.txt or score_multiplier.txt. */
    enum { SCORES_ALLOWED, SCORES_REFUSED, SCORES_REQUIRED } scores;
    /* What testlib's points are. Hydro takes them as a share, or as per cent if they are over 1. */
    enum { POINTS_AS_GIVEN, POINTS_AS_PER_CENT, POINTS_AS_SHARE_OR_PER_CENT } points;
} CheckerStyle;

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
