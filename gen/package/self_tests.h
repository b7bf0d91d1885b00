/* Inputs that the validator must refuse, and outputs that the checker must accept or reject. The
 * tools of the 2025-09 format run them. */
#ifndef GEN_PACKAGE_SELF_TESTS_H
#define GEN_PACKAGE_SELF_TESTS_H

#include "gen/package/draft.h"

/* Fills data/invalid_input, and data/valid_output and data/invalid_output if 3 x 3 mazes fit. */
void draft_add_self_tests(Draft *draft);

#endif
