/* Tells a surprise that the machine's speed explains from one that it does not. */
#ifndef TOOLKIT_VERIFY_SPEED_H
#define TOOLKIT_VERIFY_SPEED_H

#include "toolkit/judge/expectation.h"

/* Whether the result would be as expected under some time limit from its own down to
 * 1 / `tolerance` of it. */
bool fits_a_tighter_limit(const JuryProgram *entry, const PreparedProblem *prepared,
                          const SubmissionResult *result, int tolerance);

/* Whether the submission would do as expected on a machine up to `tolerance` times faster or slower
 * than this one. One that ran out of time is judged again, with more. */
bool speed_explains(const JuryProgram *entry, const PreparedProblem *prepared,
                    const SubmissionResult *result, const JudgeOptions *options, int tolerance);

#endif
