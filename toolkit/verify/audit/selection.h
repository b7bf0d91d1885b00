/* Which tests matter: the few that judge as the whole set does, and the best N for a judge
 * that takes no more. */
#ifndef TOOLKIT_VERIFY_AUDIT_SELECTION_H
#define TOOLKIT_VERIFY_AUDIT_SELECTION_H

#include "toolkit/verify/audit/audit.h"

/* Sets `is_sufficient` on a few tests that make every catch, leave no subtask empty, and give each
 * program, a right one too, the verdict and the scores that it gets on all. `reference` is what a
 * right program got, or NULL. */
void selection_find_sufficient(Audit *audit, const PreparedProblem *prepared,
                               const SubmissionResult *reference);

/* Sets `is_chosen` on at most `most` tests, and `fewest_to_ship`.
 *
 * Tests that can be shipped hold the samples and a test of each group, and catch each submission as
 * all the tests do: with a verdict that it is filed under, by a secret test, and in each subtask.
 * If `most` is too few for that, the sufficient tests are chosen. Any room that is left goes to the
 * tests that catch again what is caught least often.
 *
 * Fails, with STATUS_WRONG, if even the sufficient tests are too many. */
bool selection_choose(Audit *audit, guint most, GError **error);

#endif
