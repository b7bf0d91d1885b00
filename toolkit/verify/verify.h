/* Is a problem sound? Whatever it came as, it is loaded into the one model and held to the same
 * checks: its inputs to its validators, its answers and junk to its checker, and the jury's
 * submissions to what they are filed under.
 *
 * What we wrote ourselves can be held to more. A maze problem has its lock, its statement and its
 * stand-alone programs checked (maze_problem.c), and a package with our manifest is put through its
 * judge's own rules (package/). Those take the place of the general checks of tests and checker. */
#ifndef TOOLKIT_VERIFY_VERIFY_H
#define TOOLKIT_VERIFY_VERIFY_H

#include "toolkit/base/checks.h"
#include "toolkit/judge/options.h"
#include "toolkit/verify/subjects.h"

typedef struct {
    JudgeOptions judging;
    bool timing; /* time the submissions one at a time and afresh, and hold them to their margins */
    /* A surprise only warns if a machine up to this many times faster or slower would not give it.
     */
    int tolerance;
} VerifyOptions;

/* Subjects are verified side by side, but heard one at a time and in their order. */
typedef struct {
    void (*begin)(const CheckList *checks);
    void (*check)(const Check *check);
    void (*end)(const CheckList *checks, guint subject_count);
} VerifyListener;

/* Gives a CheckList for each subject. Whatever goes wrong is a failed check. */
GPtrArray *verify_subjects(const SubjectList *subjects, const VerifyOptions *options,
                           const VerifyListener *listener);

#endif
