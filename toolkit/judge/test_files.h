/* A problem's tests as a batch reads them: the digest of each, and its bytes when it is run.
 *
 * Digests are of content alone, never of a name, a time or a size. A small file is read for each
 * run. A large one is read once into a sealed file, which all runs share. Any thread may use them.
 */
#ifndef TOOLKIT_JUDGE_TEST_FILES_H
#define TOOLKIT_JUDGE_TEST_FILES_H

#include "toolkit/judge/checkers/checker.h"
#include "toolkit/problem/problem.h"

typedef struct TestFiles TestFiles;

/* Reads every file once. Fails for one that cannot be read, or that is over FILE_MAX_BYTES. */
TestFiles *test_files_new(const Problem *problem, int jobs, GError **error);
void test_files_free(TestFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestFiles, test_files_free)

/* Of all in the test that can change a verdict. Tests with one digest get one result. */
const Digest *test_files_digest(const TestFiles *files, guint test);

/* Fills in all of `data` but the input and the answer. */
bool test_data_describe(const TestCase *test, TestData *data, GError **error);

/* Fails if the test is no longer what it was when the digest was taken. */
bool test_files_load(TestFiles *files, guint test, TestData *data, GError **error);
void test_data_clear(TestData *data);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestData, test_data_clear)

/* Lets go of the large files, once no more runs are expected. */
void test_files_release(TestFiles *files);

#endif
