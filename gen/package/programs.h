/* The single-file programs of checker/standalone/, set up for one problem and one judge. */
#ifndef GEN_PACKAGE_PROGRAMS_H
#define GEN_PACKAGE_PROGRAMS_H

#include "gen/package/draft.h"

typedef enum { PROGRAM_CHECKER, PROGRAM_VALIDATOR, PROGRAM_SOLUTION } ProgramRole;

char *program_source(const Draft *draft, ProgramRole role);

void draft_add_program(Draft *draft, ProgramRole role, const char *name);

#endif
