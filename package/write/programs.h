/* The single-file programs of checker/standalone/, set up for one problem and one judge. */
#ifndef PACKAGE_WRITE_PROGRAMS_H
#define PACKAGE_WRITE_PROGRAMS_H

#include "package/write/builder.h"

typedef enum { PROGRAM_CHECKER, PROGRAM_VALIDATOR, PROGRAM_SOLUTION } ProgramRole;

char *standalone_source(const PackageBuilder *builder, ProgramRole role);

void builder_add_program(PackageBuilder *builder, ProgramRole role, const char *name);

#endif
