/* Fewer tests with the same mazes, for a judge that limits their number. */
#ifndef MAZE_PACKAGE_MERGE_H
#define MAZE_PACKAGE_MERGE_H

#include "toolkit/formats/common/builder.h"

/* Joins neighbouring secret tests of a group, the lightest first, until `most` tests are left or no
 * more can be joined. A joined test keeps to its group's limit on mazes, and neither its input nor
 * its answer is longer than the longest that the group had, so the time limit stays fair. */
bool builder_merge_tests(PackageBuilder *builder, guint most, GError **error);

#endif
