/* The page of a problem's results: the grid of verdicts, each submission, and each failure. */
#ifndef TOOLKIT_REPORT_HTML_RESULTS_H
#define TOOLKIT_REPORT_HTML_RESULTS_H

#include "toolkit/judge/results/results.h"
#include "toolkit/report/html/page.h"

char *html_of_results(const Results *results);

/* For another page that shows submissions: one problem's data for linkSubmissions in
 * submission.js, whose scripts it adds to `html`. The data holds all that `results` does, so
 * conceal first. Its "holdsSecrets" says whether it shows anything of a secret test. */
json_t *html_results_data(const Results *results, HtmlPage *html);

/* Those scripts alone, for a page that may have no submission. */
extern const char *const html_submission_assets[];

#endif
