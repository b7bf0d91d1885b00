/* The generators, validators and solution of a CMS task, each with what it finds around it when
 * cmsMake or task-maker runs it. Names are within the task's folder. */
#ifndef TOOLKIT_FORMATS_CMS_PLAN_PROGRAMS_H
#define TOOLKIT_FORMATS_CMS_PLAN_PROGRAMS_H

#include "toolkit/formats/common/plan.h"

/* The file of a folder that has one of these stems, and that can be run; or NULL. */
char *cms_find_program(const Reader *reader, const char *folder, const char *const *stems);

/* As reader_plan_program. */
PlanProgram *cms_program_at(Reader *reader, const char *name);

/* Makes it one of the problem's validators, unless it is already. */
void cms_add_validator(Reader *reader, const char *name);

/* Gives a call the task's files that its arguments name. */
void cms_lend_named_files(const Reader *reader, GeneratorCall *call);

#endif
