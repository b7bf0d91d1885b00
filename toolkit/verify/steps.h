/* The steps of verifying one problem. Each adds its checks to the list of the Verification that it
 * is given, and may publish them as it goes. */
#ifndef TOOLKIT_VERIFY_STEPS_H
#define TOOLKIT_VERIFY_STEPS_H

#include "gen/spec/spec.h"
#include "toolkit/judge/expectation.h"
#include "toolkit/verify/verify.h"

typedef struct Progress Progress;

/* A problem's data and its submissions are checked at the same time, each with one of these. */
typedef struct {
    PreparedProblem *prepared;
    Problem *problem; /* that one's */
    const Spec *spec; /* NULL but for our own problem.yaml */
    const VerifyOptions *options;
    CheckList *checks; /* those that are not yet published */
    Progress *progress;
    bool is_of_submissions; /* these are heard after the others */
} Verification;

/* Passes the checks so far on to the listener, and empties the list. */
void verification_publish(const Verification *verification);

typedef void (*Step)(const Verification *verification);

/* Runs a step that only compiles C and C++, unless the cache has what it found for the same `key`.
 * Frees `key`. Gives false if a check failed. */
bool verify_remembered(const Verification *verification, GChecksum *key, Step step);

/* ---- Any problem */

void verify_inputs(const Verification *verification);
void verify_checker(const Verification *verification);

/* Also derives the time limit, if that is due. */
void verify_submissions(const Verification *verification);

/* `results` are those of `jury`, with slow programs timed beyond the limit. */
void verify_margins(const Verification *verification, const JuryList *jury,
                    const JuryResults *results);

/* ---- A maze problem */

/* Whether its tests are fit to judge on. */
bool verify_maze_tests(const Verification *verification);

/* Its statement, and the single-file checker and validator that packages get. */
void verify_maze_materials(const Verification *verification);

/* ---- Shared by verify_inputs and verify_checker */

/* The bytes of a test's file, mapped; NULL with no error for a NULL path. */
GBytes *map_test_file(const char *path, GError **error);

/* The indices of the tests, without those that are links to an earlier one and have its flags. */
GArray *distinct_tests(const Problem *problem);

#endif
