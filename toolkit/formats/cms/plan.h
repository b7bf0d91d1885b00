/* How a CMS task makes its tests: gen/GEN, as cmsMake and task-maker read it, or task-maker's
 * gen/cases.gen. Both come to input/inputN.txt and output/outputN.txt, and cases.gen also to the
 * gen/GEN that task-maker writes from it. */
#ifndef TOOLKIT_FORMATS_CMS_PLAN_H
#define TOOLKIT_FORMATS_CMS_PLAN_H

#include "toolkit/formats/common/plan.h"
#include "toolkit/formats/common/plan_edit.h"

#define CMS_GEN_FILE "gen/GEN"
#define CMS_CASES_FILE "gen/cases.gen"

/* Also adds the task's validators. Its manager, if it has one, must be known. */
bool cms_read_plan(Reader *reader, GError **error);

/* plan_edit.c */
AddTest cms_add_test;

#endif
