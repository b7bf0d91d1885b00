/* A hidden file in the tests' folder that records what gen wrote there, and from what. It lets gen
 * skip the work that is unchanged, and tell its own files from everyone else's. */
#ifndef TOOLKIT_GENERATE_TEST_INDEX_H
#define TOOLKIT_GENERATE_TEST_INDEX_H

#include <jansson.h>

#include "toolkit/base/digest.h"

#define TEST_INDEX_FILE ".pushkit-tests.json"

typedef struct {
    const char *folder;
    json_t *items;   /* from the key of a piece of work to a list of texts: what it came to */
    json_t *files;   /* from a relative path to its sum, and to the stamp that spares reading it */
    bool is_damaged; /* it could not be read, so any file in a test's place may be gen's own */
} TestIndex;

typedef enum {
    FILE_ABSENT,
    FILE_INTACT,
    FILE_EDITED, /* gen wrote it, or may have, but it has other bytes now */
    FILE_ALIKE,  /* someone else wrote it, but it has the bytes of the test */
    FILE_FOREIGN
} FileState;

/* Whether it is NAME.in, NAME.ans or NAME.interaction, within the folder and not hidden. */
bool is_path_of_test_file(const char *relative_path);

/* `folder` must outlive the index. */
TestIndex test_index_empty(const char *folder);

/* One that is missing or damaged is empty. */
bool test_index_read(const char *folder, TestIndex *index, GError **error);

/* Takes over the files that a killed gen had already moved from `stage` into the folder. False if
 * that could not be written down, so that the stage is still needed. */
bool test_index_recover(TestIndex *index, const char *stage);

bool test_index_write(const TestIndex *index, const char *stage, GError **error);
bool test_index_equal(const TestIndex *a, const TestIndex *b);
void test_index_clear(TestIndex *index);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestIndex, test_index_clear)

FileState test_index_state_of(const TestIndex *index, const char *relative_path);

/* Whether the file has this sum, and its record needs no new stamp. It is not read. */
bool test_index_is_current(const TestIndex *index, const char *relative_path, const char *sum);

static inline bool has_recorded_sum(FileState state) {
    return state == FILE_INTACT || state == FILE_ALIKE;
}

/* NULL for a file that is not recorded. */
const char *test_index_sum_of(const TestIndex *index, const char *relative_path);

/* `path` is where the file is now; a rename keeps its stamp. */
void test_index_add_file(TestIndex *index, const char *relative_path, const char *sum,
                         const char *path, bool is_ours);

#endif
