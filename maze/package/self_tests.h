/* Inputs that the validator must refuse, and outputs that the checker must accept or reject. The
 * tools of the 2025-09 format run them. */
#ifndef MAZE_PACKAGE_SELF_TESTS_H
#define MAZE_PACKAGE_SELF_TESTS_H

#include "toolkit/formats/common/builder.h"

/* Fills data/invalid_input, and data/valid_output and data/invalid_output if 3 x 3 mazes fit. */
void builder_add_self_tests(PackageBuilder *builder);

#endif
