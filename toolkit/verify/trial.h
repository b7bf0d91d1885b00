/* Tries one thing by hand, on any problem: a program on one input, for `run`; one output, for
 * `check`; or one input, for `validate`. The input is a test or a file of the user's own
 * (toolkit/generate/own_input.h). */
#ifndef TOOLKIT_VERIFY_TRIAL_H
#define TOOLKIT_VERIFY_TRIAL_H

#include "toolkit/generate/validation.h"
#include "toolkit/judge/prepared.h"
#include "toolkit/judge/runner.h"

/* The program at `path`, with what the problem says of it if it is one of the jury's. Any other
 * goes in `list`, which keeps it. */
JuryProgram *trial_submission(const Problem *problem, const char *path, JuryList *list);

/* The domain of the error that a program does not compile. Its message is the compiler's. */
#define COMPILE_ERROR g_quark_from_static_string("pushkit-compile-error")

/* Compiles it as `judge` would. */
Program *trial_compile(const Problem *problem, const JuryProgram *submission,
                       const JudgeOptions *options, GError **error);

/* Whether the operand of `run` is a file or "-", and not a test's name. It may be NULL. */
bool trial_is_of_file(const char *operand);

typedef struct {
    char *name; /* of the test, or of the file */
    Attempt attempt;
    char *unchecked; /* why its output was not checked, or NULL */
} Trial;

void trial_clear(Trial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

/* A NULL operand stands for the first test. `trial` starts zeroed. */
bool trial_run(const PreparedProblem *prepared, const JudgeOptions *options, const char *submission,
               const char *operand, Trial *trial, GError **error);

/* Each path may be "-". Without `answer`, it is the test's own or the model solution's. */
bool trial_check(const PreparedProblem *prepared, const JudgeOptions *options, const char *input,
                 const char *output, const char *answer, Ruling *ruling, GError **error);

/* Fails if no validator can run, or if there is no such group. `group` may be NULL. */
Validation *trial_validation(const Problem *problem, const JudgeOptions *options, const char *group,
                             GError **error);

/* An invalid file is STATUS_WRONG. */
bool trial_validate(const Problem *problem, const Validation *validation, const char *group,
                    const char *path, GError **error);

#endif
