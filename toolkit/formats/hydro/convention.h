/* How Hydro calls a checker, by its `checker_type`, and an interactor or a manager. An output that
 * earns only a part of the points is wrong. */
#ifndef TOOLKIT_FORMATS_HYDRO_CONVENTION_H
#define TOOLKIT_FORMATS_HYDRO_CONVENTION_H

#include "toolkit/judge/checkers/convention.h"

#define HYDRO_PASS_VARIABLE "HYDRO_MULTI_PASS"

/* INPUT OUTPUT ANSWER; the first words on standard error decide, and not the exit code. */
extern const CheckerConvention hydro_testlib_convention;

/* The same, and score(N) or status(N) at the start of a line of the message overrides them. Hydro
 * allows that to any checker. We allow it only to one whose source has those words, since others
 * may be quoting the output. */
extern const CheckerConvention hydro_overriding_convention;

/* As in the ICPC format, but score.txt counts only with a rejection. */
extern const CheckerConvention hydro_kattis_convention;

/* INPUT ANSWER OUTPUT, and for qduoj INPUT OUTPUT; any exit code but 0 rejects. */
extern const CheckerConvention hydro_hustoj_convention, hydro_qduoj_convention;

/* INPUT OUTPUT ANSWER POINTS SCORE MESSAGE; it writes the last two files. */
extern const CheckerConvention hydro_lemon_convention;

/* It finds the files input, user_out and answer, and prints a percentage. */
extern const CheckerConvention hydro_syzoj_convention;

/* It prints a share from 0 to 1. */
extern const CheckerConvention hydro_manager_convention;

#endif
