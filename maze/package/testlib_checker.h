/* Our checker as a C++ program that reads its files and gives its verdict through testlib.h.
 *
 * A tool that converts a Polygon package does not touch the checker. It compiles it against a
 * testlib.h of its own, changed to speak its judge's protocol. So a checker that merely imitates
 * testlib converts without a complaint, and then gives wrong verdicts. */
#ifndef MAZE_PACKAGE_TESTLIB_CHECKER_H
#define MAZE_PACKAGE_TESTLIB_CHECKER_H

#include "toolkit/formats/common/builder.h"

void builder_add_testlib_checker(PackageBuilder *builder, const char *name);

#endif
