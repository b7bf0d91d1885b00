/* Where the results of `judge` and `report` go: the table, and the files that options ask for. */
#ifndef TOOLKIT_REPORT_RESULTS_REPORT_H
#define TOOLKIT_REPORT_RESULTS_REPORT_H

#include "toolkit/report/changes.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/reveal.h"

/* Whether one of the reports will hold evidence, which is then worth running a program again for.
 */
static inline bool reports_want_evidence(const ReportPaths *paths, Reveal reveal) {
    return (paths->json || paths->html) && reveal != REVEAL_NONE;
}

/* Prints the table and writes the files. Gives the command's exit status: STATUS_JURY_FAULT if some
 * verdict is JE, and STATUS_UNABLE, with `error` set, if a file could not be written. */
Status report_results(const Results *results, const ReportPaths *paths, Reveal reveal,
                      const Since *since, GError **error);

#endif
