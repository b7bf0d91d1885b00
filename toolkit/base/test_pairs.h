/* Finds the inputs in a folder, and the answer to each, by the names that people give them: 1.in
 * with 1.ans or 1.out, input1.txt with output1.txt, in/1.txt with out/1.txt, 01 with 01.a. Case
 * matters only where it alone tells two files apart. A file that is named like the other tests' but
 * for its number is a test too, so that its lost partner is missed. What the files hold is never
 * looked at. */
#ifndef TOOLKIT_BASE_TEST_PAIRS_H
#define TOOLKIT_BASE_TEST_PAIRS_H

#include "toolkit/base/failure.h"

/* Paths start at the folder. */
typedef struct {
    char *name;   /* the input's path without its extension; unique */
    char *input;  /* NULL for a .ans or .out file that no input claims */
    char *answer; /* NULL for a .in file that has none */
    char *wanted; /* the name of the one that is missing, if the other tests' names tell; or NULL */
} TestPair;

/* Of TestPair, folder by folder, with 2 before 10. Hidden files are left out. Links are followed,
 * also to folders. */
GArray *test_pairs_find(const char *folder, GError **error);

/* The same among these paths. */
GArray *test_pairs_among(const GPtrArray *paths);

static inline const TestPair *test_pair_at(const GArray *pairs, guint index) {
    return &g_array_index(pairs, TestPair, index);
}

#endif
