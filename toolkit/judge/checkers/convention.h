/* How a judge calls a problem's own checker, interactor or manager, and what it makes of the reply.
 *
 * Each judge's convention is a table in its folder of toolkit/formats/. The two that many share are
 * here: the ICPC format's and testlib's. */
#ifndef TOOLKIT_JUDGE_CHECKERS_CONVENTION_H
#define TOOLKIT_JUDGE_CHECKERS_CONVENTION_H

#include "toolkit/judge/checkers/call_form.h"
#include "toolkit/judge/checkers/checker.h"
#include "toolkit/problem/jury.h"

/* The operands that stand for something. Any other is passed as it is. */
#define CALL_INPUT "test.in"
#define CALL_ANSWER "test.ans"
/* A checker that lacks it gets the output on standard input. An interactor writes it. */
#define CALL_OUTPUT "team.out"
#define CALL_FEEDBACK "feedback/"
/* The test's points. */
#define CALL_POINTS "{points}"

/* Of a program that exited by itself, and did not crash. */
typedef struct {
    CheckerStyle style;
    const char *role; /* "the checker" */
    const TestData *test;
    const Run *run; /* with the files that it made */
    /* Its message, from the feedback folder or else from standard error; may be "". */
    const char *said;
} CheckerReply;

struct CheckerConvention {
    const char *name;
    /* Stands for the name in the fingerprints of result files, where it is not NULL. */
    const char *stored_name;
    /* Each ends in NULL. The test's flags follow them. */
    const char *const *checker_operands, *const *interactor_operands;
    /* Whatever the convention does not provide for is JE. A WA may have an award. */
    Ruling (*read_reply)(const CheckerReply *reply);
    bool uses_points; /* in its operands or its rulings, so the test's points are in its digest */
    /* What a checker finds its files by, if it has no operands for them. */
    struct {
        const char *input, *answer, *output;
    } fixed_names;
    const char *pass_variable; /* tells it the pass of a multi-pass task; may be NULL */
    /* The same convention for an adapter, which finds the operands above unless it has its own;
     * NULL if no adapter can follow it. */
    const CallForm *form;
};

extern const CheckerConvention icpc_convention, testlib_convention;

/* The rulings that conventions are made of. */
Ruling reply_accepts(const CheckerReply *reply);
Ruling reply_rejects(const CheckerReply *reply);
Ruling reply_fails(const CheckerReply *reply);

/* AC with that award; WA if it is nothing; JE if it is out of range. */
Ruling reply_awards(const CheckerReply *reply, Award award);

/* The start of a file or a stream, without white space around it. Takes NULL as empty. */
char *reply_text(GBytes *text);

/* Reads a number that is all of the text, or its first word. */
bool reply_read_score(const char *text, double *score);

#endif
