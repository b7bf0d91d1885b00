/* How a CMS task makes its tests: gen/GEN, as cmsMake and task-maker read it, or task-maker's
 * gen/cases.gen. Both come to input/inputN.txt and output/outputN.txt, and cases.gen also to the
 * gen/GEN that task-maker writes from it. */
#ifndef TOOLKIT_FORMATS_CMS_PLAN_H
#define TOOLKIT_FORMATS_CMS_PLAN_H

#include "toolkit/formats/common/plan.h"

/* Also adds the task's validators. Its manager, if it has one, must be known. */
bool cms_read_plan(Reader *reader, GError **error);

#endif
