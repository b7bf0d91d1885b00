/* The checks that span items: no two tests may have one name, and none should share a maze. */
#ifndef GEN_OVERLAP_H
#define GEN_OVERLAP_H

#include "gen/plan.h"

/* Fails if two tests have one name, as "a" with two files and "a-01" do. */
bool check_test_names(const GPtrArray *plans, GError **error);

/* Warns of each item that shares a maze with an earlier one, unless both are current or either
 * keeps duplicates. Reads the tests of current plans from `folder`. */
void warn_of_shared_mazes(const GPtrArray *plans, const char *folder, const Observer *observer);

#endif
