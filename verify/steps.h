/* The parts of verify_problem. Each adds its checks to the list. */
#ifndef VERIFY_STEPS_H
#define VERIFY_STEPS_H

#include "package/maze/catalogue.h"
#include "verify/verify.h"

typedef struct {
    const Spec *spec;
    const TestSet *tests;
    const VerifyOptions *options;
    CheckList *checks;
} Verification;

/* A right program is to be this many times under the time limit, and a slow one as many over it. */
enum { WANTED_MARGIN = 2 };

/* Whether every input is valid and every answer right, as the files stand on disk. */
bool verify_test_files(const Verification *verification);

/* Compiles the single-file checker and validator that packages get, and tries them. */
void verify_standalone(const Verification *verification);

void verify_submissions(const Verification *verification);

/* `results` are those of the catalogue, with slow programs timed up to WANTED_MARGIN. */
void verify_margins(const Verification *verification, const JuryList *catalogue,
                    const Results *results);

#endif
