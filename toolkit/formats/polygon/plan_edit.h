/* Adds a manual test to a Polygon package: a line in problem.xml, and its file. */
#ifndef TOOLKIT_FORMATS_POLYGON_PLAN_EDIT_H
#define TOOLKIT_FORMATS_POLYGON_PLAN_EDIT_H

#include "toolkit/formats/common/plan_edit.h"

AddTest polygon_add_test;

#endif
