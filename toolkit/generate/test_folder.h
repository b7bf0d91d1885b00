/* The folder that gen writes. New tests are staged inside it, then put in place all together or not
 * at all. A file that gen did not write, or that was edited since, is never lost.
 *
 * Whoever makes tests opens the folder, asks what is still good, writes the rest to the stage, adds
 * every test that is to be there, and commits. */
#ifndef TOOLKIT_GENERATE_TEST_FOLDER_H
#define TOOLKIT_GENERATE_TEST_FOLDER_H

#include "toolkit/base/digest.h"
#include "toolkit/base/observer.h"

typedef struct TestFolder TestFolder;

/* Counts of tests, each an input with its answer. */
typedef struct {
    int written, unchanged, removed;
} GenerateCounts;

/* build/tests in a problem's folder. */
char *default_tests_folder(const char *problem_folder);

/* Makes the folder if need be, and waits until no other gen is at work in it. */
TestFolder *test_folder_open(const char *path, GError **error);
void test_folder_close(TestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestFolder, test_folder_close)

/* Whether an earlier gen left this file, such as "secret/a.in", and it is as it was then. */
bool test_folder_holds(const TestFolder *folder, const char *relative_path, Digest *sum);

/* The path of such a file that has this sum, or NULL. `likely` is looked at first, and `is_likely`
 * says whether it is that one. */
char *test_folder_find(TestFolder *folder, const Digest *sum, const char *likely, bool *is_likely);

/* What the last gen noted under a key, or NULL. */
GStrv test_folder_recall(const TestFolder *folder, const Digest *key);
void test_folder_note(TestFolder *folder, const Digest *key, const char *const *texts);

/* The folder in which new files are written, each under the path that it is to have. `subfolder` is
 * made in it, unless that is NULL. */
const char *test_folder_stage(TestFolder *folder, const char *subfolder, GError **error);

/* NAME.in and NAME.ans are to have these sums. Each is on the stage, or in the folder already. */
void test_folder_add(TestFolder *folder, const char *name, const Digest *input,
                     const Digest *answer);

/* The same of NAME.interaction, for the test that was added last. */
void test_folder_add_dialogue(TestFolder *folder, const Digest *dialogue);

/* Keeps a test as it is, if it is there, with the notes that name the sum of its input. */
void test_folder_leave(TestFolder *folder, const char *name);

/* Leaves the folder with the tests that were added, and with no others of gen's. The stage is
 * removed. */
bool test_folder_commit(TestFolder *folder, GenerateCounts *counts, const Observer *observer,
                        GError **error);

#endif
