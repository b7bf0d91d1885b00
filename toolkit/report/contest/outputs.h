/* Writes all the reports of a contest that were asked for. */
#ifndef TOOLKIT_REPORT_CONTEST_OUTPUTS_H
#define TOOLKIT_REPORT_CONTEST_OUTPUTS_H

#include "toolkit/report/contest/writers.h"
#include "toolkit/report/overwrite.h"
#include "toolkit/report/results/report.h"

extern const FileKind file_kind_gradebook;

/* Each path may be NULL. */
typedef struct {
    ReportPaths reports;
    char *scoreboard, *gradebook, *public_page, *feedback;
    char *part; /* as in ContestReport */
    Reveal reveal, feedback_reveal;
    Since since;
} ContestOutputs;

void contest_outputs_clear(ContestOutputs *outputs);

/* Call it before the work. The command line does not name the files that contest.yaml does, so it
 * cannot keep a report from replacing one. */
bool contest_outputs_check(const Contest *contest, const ContestOutputs *outputs, GError **error);

/* Whether one of them will show failures. */
bool contest_outputs_want_evidence(const ContestOutputs *outputs);

/* The table goes to standard output, unless a file does. Standings that are not final give
 * STATUS_JURY_FAULT. */
Status contest_outputs_write(const Contest *contest, const ContestOutputs *outputs, GError **error);

#endif
