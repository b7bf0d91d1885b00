/* Runs the programs that were built from a package, each call in a sandbox of its own. */
#ifndef TOOLKIT_VERIFY_PACKAGE_PROGRAMS_H
#define TOOLKIT_VERIFY_PACKAGE_PROGRAMS_H

#include "toolkit/verify/package/inspection.h"

enum { REPLY_SIZE = 200 };

typedef struct {
    Verdict verdict;
    char said[REPLY_SIZE]; /* how the run ended, and the first line of its message */
} Reply;

/* Each fails only if the program could not be run. */

/* VERDICT_AC for a valid input. */
bool ask_validator(const Inspection *inspection, GBytes *input, GStrv flags, Reply *reply,
                   GError **error);

/* Where the package has no checker, the judge's own comparison replies. */
bool ask_checker(const Inspection *inspection, const TestCase *test, GBytes *output, Reply *reply,
                 GError **error);

/* Where the problem names an output file, that becomes the run's output. */
bool run_solution(const Inspection *inspection, GBytes *input, Run *run, GError **error);

#endif
