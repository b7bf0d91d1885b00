/* The time limit of a problem that states none, by its format's rule. */
#ifndef TOOLKIT_JUDGE_TIME_LIMIT_H
#define TOOLKIT_JUDGE_TIME_LIMIT_H

#include "toolkit/judge/expectation.h"

/* Judges `timed`, the jury's programs that must meet the limit, under a generous one. Sets the
 * limit to the least multiple of the rule's step that is far enough above the slowest run, and adds
 * a check that says so. The results hold under the new limit too, so they need not be run again. */
JuryResults *time_limit_derive(PreparedProblem *prepared, const JuryList *timed,
                               const JudgeOptions *options, CheckList *checks, GError **error);

#endif
