/* How CMS calls a problem's own programs. */
#ifndef TOOLKIT_FORMATS_CMS_CONVENTION_H
#define TOOLKIT_FORMATS_CMS_CONVENTION_H

#include "toolkit/judge/checkers/convention.h"

/* INPUT ANSWER OUTPUT; prints a share from 0 to 1. A manager replies in the same way. */
extern const CheckerConvention cms_convention;

#endif
