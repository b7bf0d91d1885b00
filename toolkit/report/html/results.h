/* The page of a problem's results: the grid of verdicts, each submission, and each failure. */
#ifndef TOOLKIT_REPORT_HTML_RESULTS_H
#define TOOLKIT_REPORT_HTML_RESULTS_H

#include "toolkit/judge/results/results.h"
#include "toolkit/report/html/page.h"

char *html_of_results(const Results *results);

/* For another page that shows submissions: the assets of their views, and one problem's data for
 * linkSubmissions in submission.js. The data holds all that `results` does, so conceal first. */
#define RESULTS_VIEW_SCRIPTS PLAYER_ASSETS, "verdicts.js", "evidence.js", "submission.js"
json_t *html_results_data(const Results *results);

#endif
