/* Finds few tests that together meet every need, where a need is met by any one of the tests that
 * it lists. That is the set cover problem, so the search for the fewest is cut short on large
 * inputs. It always meets every need, and the same input always gives the same tests. */
#ifndef TOOLKIT_VERIFY_AUDIT_SET_COVER_H
#define TOOLKIT_VERIFY_AUDIT_SET_COVER_H

#include <glib.h>
#include <stdbool.h>

/* `needs` is a GPtrArray of GArrays of guint, none of them empty. Sets each of `is_taken`, and
 * gives how many are. No test that is taken could be left out. */
guint set_cover(const GPtrArray *needs, guint test_count, bool *is_taken);

#endif
