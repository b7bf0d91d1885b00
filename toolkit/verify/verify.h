/* Is a problem sound? Whatever it came as, it is loaded into the one model and held to the same
 * checks: its inputs to its validators, its answers and junk to its checker, and the jury's
 * submissions to what they are filed under.
 *
 * What we know in depth can be held to more. A plugin brings checks of its own (steps.h), and a
 * package with our manifest is put through its judge's own rules (package/). Those take the place
 * of the general checks of tests and checker. */
#ifndef TOOLKIT_VERIFY_VERIFY_H
#define TOOLKIT_VERIFY_VERIFY_H

#include "toolkit/base/checks.h"
#include "toolkit/formats/load.h"
#include "toolkit/verify/readiness.h"
#include "toolkit/verify/subjects.h"

typedef struct {
    JudgeOptions judging;
    OutsideFiles outside;
    bool timing; /* time the submissions one at a time and afresh, and hold them to their margins */
    /* A surprise only warns if a machine up to this many times faster or slower would not give it.
     */
    int tolerance;
    bool allows_unchecked; /* otherwise a check that cannot be made is STATUS_JURY_FAULT */
    /* There is no sandbox, though the user did not ask for that, so only programs that pushkit
     * itself ships may run. */
    bool runs_only_shipped;
} VerifyOptions;

/* Subjects are verified side by side, but heard one at a time and in their order. */
typedef struct {
    void (*begin)(const CheckList *checks);
    void (*check)(const Check *check);
    void (*end)(const CheckList *checks, guint subject_count);
} VerifyListener;

typedef struct {
    CheckList *checks;
    Readiness *readiness; /* NULL if the problem could not be read */
} SubjectReport;

/* A GArray of SubjectReport that clears its elements. */
typedef GArray SubjectReports;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SubjectReports, g_array_unref)

static inline const SubjectReport *subject_report_at(const SubjectReports *reports, guint index) {
    return &g_array_index(reports, SubjectReport, index);
}

/* Gives a report for each subject. Whatever goes wrong is a failed check. `listener` may be NULL.
 */
SubjectReports *verify_subjects(const SubjectList *subjects, const VerifyOptions *options,
                                const VerifyListener *listener);

#endif
