/* Pages that are one file each and use no network. Every function gives a whole document. */
#ifndef CLI_REPORT_HTML_H
#define CLI_REPORT_HTML_H

#include "cli/report/showing.h"
#include "judge/results/results.h"
#include "verify/audit/audit.h"

#define OPTION_HTML(path)                                                                          \
    { "html", 0, 0, G_OPTION_ARG_FILENAME, path, "Write a self-contained web page", "FILE" }

/* Plays a contestant's route beside an optimal one. */
char *html_of_showing(const Showing *showing);

/* The grid of verdicts, and for each submission its times and a replay of each failure. */
char *html_of_results(const Results *results);

/* Which test catches which wrong submission, and what the tests cover. */
char *html_of_audit(const Audit *audit);

#endif
