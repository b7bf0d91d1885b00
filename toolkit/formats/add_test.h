/* Adds a test to a problem's own folder, in the way of its format. This is all that pushkit ever
 * changes there, and only `stress --save` asks for it. */
#ifndef TOOLKIT_FORMATS_ADD_TEST_H
#define TOOLKIT_FORMATS_ADD_TEST_H

#include "toolkit/formats/common/plan_edit.h"

/* As AddTest. */
char *problem_folder_add_test(const Problem *problem, const NewTest *test, GError **error);

#endif
