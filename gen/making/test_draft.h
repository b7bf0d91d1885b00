/* Turns a draft into an input and its answer, and proves both before they are written. */
#ifndef GEN_MAKING_TEST_DRAFT_H
#define GEN_MAKING_TEST_DRAFT_H

#include "gen/making/test_folder.h"

/* Such as "secret/sparse-01.in". */
char *test_draft_path(const TestDraft *draft, const char *suffix);

/* Writes both to the folder's stage, and fills in the draft's digests. */
bool test_draft_write(TestDraft *draft, const Problem *problem, Workbench *bench,
                      const TestFolder *folder, GError **error);

#endif
