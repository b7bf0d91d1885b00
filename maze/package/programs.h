/* The single-file programs of checker/standalone/, set up for one problem and one judge. */
#ifndef MAZE_PACKAGE_PROGRAMS_H
#define MAZE_PACKAGE_PROGRAMS_H

#include "toolkit/formats/common/builder.h"

typedef enum { PROGRAM_CHECKER, PROGRAM_VALIDATOR, PROGRAM_SOLUTION } ProgramRole;

char *standalone_source(const PackageBuilder *builder, ProgramRole role);

/* What to give the validator after --group. NULL stands for all the secret groups, where a judge
 * keeps them in one folder; the validator then checks what they share. */
const char *validator_group_name(const Group *group);

/* Whether some group has a `require`. */
bool validator_has_requirements(const Spec *spec);

/* Notes the groups whose `require` the validator cannot enforce, as this judge runs it on all
 * secret tests alike, or with `samples_too` on all tests alike. */
void builder_note_unenforced(PackageBuilder *builder, bool samples_too);

void builder_add_program(PackageBuilder *builder, ProgramRole role, const char *name);

#endif
