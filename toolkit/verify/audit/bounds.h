/* Which of the input's bounds the tests do not reach. Only a validator knows the bounds, and those
 * written with testlib or with BAPCtools' validation.h say, if asked, which an input reaches. */
#ifndef TOOLKIT_VERIFY_AUDIT_BOUNDS_H
#define TOOLKIT_VERIFY_AUDIT_BOUNDS_H

#include "toolkit/verify/audit/audit.h"

/* Fills in `has_bounds` and `missed_bounds`, for each subtask or else for all the tests together.
 */
void bounds_find_missed(Audit *audit, const Problem *problem, const JudgeOptions *options);

/* What validators have said of one value, over some tests. */
typedef struct {
    char *name;
    bool is_reached[2]; /* the lower bound, then the upper */
    char *bounds[2];    /* NULL if it is not known; empty if it differs from test to test */
} ValueBounds;

/* A GPtrArray of ValueBounds that frees its elements. */
GPtrArray *value_bounds_new(void);

/* Takes in a report of either kind. A line that it does not know is passed over. */
void value_bounds_add_report(GPtrArray *values, GBytes *report);

#endif
