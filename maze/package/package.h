/* What the puzzle does for its packages: it hands the writers its single-file programs
 * (programs.c), joins tests for a judge that takes few (merge.c), and writes self-tests
 * (self_tests.c). inspect.h is the other side, which tests what was written. */
#ifndef MAZE_PACKAGE_PACKAGE_H
#define MAZE_PACKAGE_PACKAGE_H

#include "maze/plugin.h"
#include "toolkit/formats/common/builder.h"

typedef enum { PROGRAM_CHECKER, PROGRAM_VALIDATOR, PROGRAM_SOLUTION } ProgramRole;

/* One of checker/standalone/, set up for one problem and one of checker/convention.h. */
char *standalone_source(const Spec *spec, const char *convention, ProgramRole role);

/* Whether answers can tie, so that a package without our checker would wrong contestants. */
static inline bool rules_need_checker(CheckRules rules) {
    return rules.variant->asks == ANSWER_ROUTE && rules.ties == TIES_ANY;
}

/* Joins neighbouring secret tests of a group, the lightest first. A joined test keeps to its
 * group's limit on mazes, and neither its input nor its answer is longer than the longest that the
 * group had, so the time limit stays fair. */
bool maze_join_tests(PackageBuilder *builder, guint most, GError **error);

/* Inputs that the validator must refuse, and, if 3 x 3 mazes fit, outputs that the checker must
 * accept or reject. The tools of the 2025-09 format run them. */
void maze_add_self_tests(PackageBuilder *builder);

#endif
