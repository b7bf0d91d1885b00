/* How DMOJ calls a bridged checker or an interactor, by its `type`. An output that earns any part
 * of the points is accepted. */
#ifndef TOOLKIT_FORMATS_DMOJ_CONVENTION_H
#define TOOLKIT_FORMATS_DMOJ_CONVENTION_H

#include "toolkit/judge/checkers/convention.h"

/* INPUT OUTPUT ANSWER; exits with 0 or 1. */
extern const CheckerConvention dmoj_convention;

/* The same, or exits with 2, or with 7 after a line "points 5" on standard error. */
extern const CheckerConvention dmoj_testlib_convention;

/* As for testlib, but the line is "partial 2/3". */
extern const CheckerConvention dmoj_coci_convention;

/* ANSWER OUTPUT INPUT; exits with 0 or 1, and may print a fraction on two lines. */
extern const CheckerConvention dmoj_peg_convention;

#endif
