/* The steps of verifying one problem. Each adds its checks to the list of the Verification that it
 * is given, and may publish them as it goes. */
#ifndef TOOLKIT_VERIFY_STEPS_H
#define TOOLKIT_VERIFY_STEPS_H

#include "toolkit/judge/expectation.h"
#include "toolkit/verify/verify.h"

typedef struct Progress Progress;

/* A problem's data and its submissions are checked at the same time, each with one of these. */
typedef struct {
    PreparedProblem *prepared;
    Problem *problem; /* that one's */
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

void verify_generators(const Verification *verification);
void verify_inputs(const Verification *verification);
void verify_answers(const Verification *verification);
void verify_checker(const Verification *verification);
void verify_statements(const Verification *verification);

/* Also derives the time limit, if that is due. */
void verify_submissions(const Verification *verification);

/* `results` are those of `jury`, with slow programs timed beyond the limit. */
void verify_margins(const Verification *verification, const JuryList *jury,
                    const JuryResults *results);

/* ---- A plugin's problem */

/* What judges know a problem by. Each may be NULL. */
typedef struct {
    char *id, *uuid;
} Identity;

/* These take the place of the general checks of the layout, the inputs and the checker. */
typedef struct VerifyHooks {
    /* Reads no more than the settings at `path`, and adds a check of them. If that passes, it fills
     * in `identity` for the caller to free. */
    bool (*check_settings)(const char *path, CheckList *checks, Identity *identity);
    /* Whether the tests are fit to judge on. */
    bool (*check_tests)(const Verification *verification);
    /* All else. It runs while the submissions are judged. */
    Step check_materials;
} VerifyHooks;

/* ---- What several steps need */

/* The bytes of a test's file, mapped; NULL with no error for a NULL path. */
GBytes *map_test_file(const char *path, GError **error);

/* The indices of the tests, without those that are links to an earlier one and have its flags. */
GArray *distinct_tests(const Problem *problem);

#endif
