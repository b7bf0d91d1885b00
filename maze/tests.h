/* A maze problem's tests on disk: gen/ makes them, and the toolkit's test folder keeps them. */
#ifndef MAZE_TESTS_H
#define MAZE_TESTS_H

#include "gen/spec/spec.h"
#include "toolkit/generate/test_folder.h"
#include "toolkit/problem/test_list.h"

typedef struct {
    const char *folder; /* NULL: build/tests in the problem's folder */
    int jobs;           /* 0: one for each core */
    const Observer *observer;
} GenerateOptions;

/* Gives the tests, named GROUP/NAME, in the order of problem.yaml; a group may have none. Makes
 * only what is missing or out of date, so it is cheap to call before any use of the tests. On
 * failure the earlier tests stay as they were. `counts` may be NULL. */
TestList *generate_tests(const Spec *spec, GenerateOptions options, GenerateCounts *counts,
                         GError **error);

/* Adds their mazes to the list of fingerprints in the file `path`. */
bool tests_add_fingerprints(const Spec *spec, const TestList *tests, const char *path, guint *added,
                            GError **error);

#endif
