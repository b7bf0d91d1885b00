/* How HUSTOJ calls a problem's own programs. */
#ifndef TOOLKIT_FORMATS_FPS_CONVENTION_H
#define TOOLKIT_FORMATS_FPS_CONVENTION_H

#include "toolkit/judge/checkers/convention.h"

/* INPUT ANSWER OUTPUT; exits with 0 to accept. An interactor gets INPUT OUTPUT. */
extern const CheckerConvention hustoj_convention;

#endif
