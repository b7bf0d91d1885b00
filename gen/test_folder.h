/* The folder that gen writes. New tests are staged inside it, then put in place all together or not
 * at all. A file that gen did not write, or that was edited since, is never lost. */
#ifndef GEN_TEST_FOLDER_H
#define GEN_TEST_FOLDER_H

#include "gen/generate.h"
#include "gen/plan.h"
#include "gen/test_index.h"
#include "toolkit/base/scratch.h"

typedef struct {
    char *path;
    int lock;
    TestIndex index;
    Scratch *scratch;
    char *stage; /* NULL until test_folder_stage */
} TestFolder;

/* Makes the folder if need be, and waits until no other gen is at work in it. */
TestFolder *test_folder_open(const char *path, GError **error);
void test_folder_close(TestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestFolder, test_folder_close)

/* If the plan's tests are all here and intact, marks it current and gives it their names. */
void test_folder_recall(const TestFolder *folder, Plan *plan);

/* Makes `stage`, with a folder in it for the group, or for none if it is NULL. */
bool test_folder_stage(TestFolder *folder, const Group *group, GError **error);

/* Leaves the folder with the tests of these plans, and with no others of gen's. */
bool test_folder_commit(TestFolder *folder, const GPtrArray *plans, GenerateCounts *counts,
                        const Observer *observer, GError **error);

#endif
