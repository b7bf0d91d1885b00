/* What a contestant earns without solving anything, by printing one thing for every secret test: a
 * sample's answer, a short answer that several tests share, or a usual guess such as 0 or NO. Each
 * is put to the problem's own checker. */
#ifndef TOOLKIT_VERIFY_AUDIT_GUESSES_H
#define TOOLKIT_VERIFY_AUDIT_GUESSES_H

#include "toolkit/verify/audit/audit.h"

/* Fills in `one_answer` and `guesses`. They stay empty where a program has to talk to another. */
void guesses_try(Audit *audit, const PreparedProblem *prepared, const JudgeOptions *options);

#endif
