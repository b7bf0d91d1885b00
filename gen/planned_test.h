/* Turns a draft into an input and its answer, and proves both before they are written. */
#ifndef GEN_PLANNED_TEST_H
#define GEN_PLANNED_TEST_H

#include "gen/test_folder.h"

/* Such as "secret/sparse-01.in". */
char *planned_test_path(const PlannedTest *test, const char *suffix);

/* Writes both to the folder's stage, and fills in the draft's digests. */
bool planned_test_write(PlannedTest *test, const Spec *spec, Workspace *workspace,
                        const TestFolder *folder, GError **error);

#endif
