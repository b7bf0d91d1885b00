/* What the terminal shows of a package that was saved, or was refused. */
#ifndef TOOLKIT_REPORT_PACKAGE_TEXT_H
#define TOOLKIT_REPORT_PACKAGE_TEXT_H

#include "toolkit/report/terminal.h"
#include "toolkit/verify/packaging/packaging.h"

/* Its proof, differences and notes, and how to import it from `path`. */
void print_package(const Package *package, const char *path);

/* Rewords an UNFIT_ERROR. `others` names the formats that would do, or is NULL to give no advice.
 */
void explain_refusal(GError *error, const char *others);

/* The message may have several lines. */
void print_refusal(FILE *stream, Style style, const char *start, const GError *error);

#endif
