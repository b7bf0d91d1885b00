/* How DMOJ calls a problem's own programs. */
#ifndef TOOLKIT_FORMATS_DMOJ_CONVENTION_H
#define TOOLKIT_FORMATS_DMOJ_CONVENTION_H

#include "toolkit/judge/checkers/convention.h"

/* INPUT OUTPUT ANSWER; exits with 0 or 1. */
extern const CheckerConvention dmoj_convention;

#endif
