/* The page of a problem's results: the grid of verdicts, each submission, and each failure. */
#ifndef CLI_REPORT_HTML_RESULTS_H
#define CLI_REPORT_HTML_RESULTS_H

#include "judge/results/results.h"

char *html_of_results(const Results *results);

#endif
