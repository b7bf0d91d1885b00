/* Loads any PROBLEM into the one model: a folder with our problem.yaml, a judge's package as a
 * folder or an archive, or a plain folder of inputs and answers. Its files alone tell which. */
#ifndef PACKAGE_READ_LOAD_H
#define PACKAGE_READ_LOAD_H

#include "judge/judge.h"

/* The `format` of a problem that our problem.yaml describes. Its `folder` is fit for spec_load. */
#define FORMAT_OWN "problem"

/* All but `judging` may be left zero. */
typedef struct {
    /* For generating tests, building the package's programs and deriving a time limit. */
    const JudgeOptions *judging;
    const char *tests;  /* a folder of tests to use in place of the problem's */
    JudgeLimits limits; /* each that is not 0 overrides the problem's */
    const char *checker, *checker_style, *float_tolerance; /* the flags of `judge` */
    /* Nothing is built or run: an outside checker is left NULL, and so is a derived time limit 0.
     */
    bool only_reads;
    bool keeps_findings; /* quiet: the caller shows `findings` itself */
} LoadOptions;

/* Gives a problem that is ready to judge. Where the package states no time limit, its accepted
 * submissions are timed, and the observer is told the limit. */
Problem *problem_load(const char *path, const LoadOptions *options, GError **error);

#endif
