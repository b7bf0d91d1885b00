/* The half of an audit that runs no program: what the mazes of a set of tests are like. */
#ifndef VERIFY_AUDIT_COVERAGE_H
#define VERIFY_AUDIT_COVERAGE_H

#include "verify/audit/audit.h"

/* An audit with no submissions. A file that cannot be read as mazes is an error. */
Audit *audit_coverage(const Spec *spec, const TestSet *tests, int jobs, const Observer *observer,
                      GError **error);

#endif
