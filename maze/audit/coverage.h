/* The half of an audit that runs no program: what the mazes of a set of tests are like. */
#ifndef MAZE_AUDIT_COVERAGE_H
#define MAZE_AUDIT_COVERAGE_H

#include "toolkit/verify/audit/audit.h"

/* Fills in all of `audit` that is about mazes. A file that cannot be read as mazes is marked as
 * left out; it is an error only if none can. */
bool coverage_measure(Audit *audit, const Problem *problem, const Spec *spec,
                      const JudgeOptions *options, GError **error);

#endif
