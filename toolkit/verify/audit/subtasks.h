/* A scored problem as its contestants see it: a list of subtasks, whose scores add up.
 *
 * Groups may be nested in any way. A subtask is the first group on the way down that does more than
 * add up the groups below it, so a package's secret/group1 is one. Samples without points are none.
 */
#ifndef TOOLKIT_VERIFY_AUDIT_SUBTASKS_H
#define TOOLKIT_VERIFY_AUDIT_SUBTASKS_H

#include "toolkit/verify/audit/audit.h"

/* Lists them in the audit, and tells each of its tests which it is in. */
void subtasks_find(Audit *audit, const Problem *problem);

/* The index of the subtask that holds this group, or NO_SUBTASK. */
int subtask_of_group(const Audit *audit, const Problem *problem, guint group);

/* A share for each subtask, for the caller to free. The submission has its catches. */
AuditShare *subtasks_share_out(const Audit *audit, const Problem *problem,
                               const AuditSubmission *submission, const SubmissionResult *result);

#endif
