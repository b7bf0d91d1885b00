/* The forms that the findings of `verify` take. docs/ci.md describes them. */
#ifndef TOOLKIT_REPORT_VERIFICATION_H
#define TOOLKIT_REPORT_VERIFICATION_H

#include "toolkit/report/report_file.h"
#include "toolkit/verify/verify.h"

/* Prints each subject's table as its checks come in. */
extern const VerifyListener verification_printer;

/* Ends the printout, a set's with its table of readiness, and writes the files that `paths` names.
 * Gives the command's exit status, which is the worst of the subjects'. */
Status report_verification(const SubjectReports *reports, const ReportPaths *paths, GError **error);

#endif
