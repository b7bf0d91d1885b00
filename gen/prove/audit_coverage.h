/* The half of an audit that runs no program: what the mazes of a set of tests are like. */
#ifndef GEN_PROVE_AUDIT_COVERAGE_H
#define GEN_PROVE_AUDIT_COVERAGE_H

#include "gen/prove/audit.h"

/* An audit with no submissions. A file that cannot be read as mazes is an error. */
Audit *audit_coverage(const Problem *problem, const TestSet *tests, int jobs,
                      const Observer *observer, GError **error);

#endif
