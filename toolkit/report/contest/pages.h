/* What the pages of a contest share. The public one is the table alone (standings_page.c). The
 * jury's adds every submission (pages.c), and feedback is that page for one contestant
 * (feedback.c). */
#ifndef TOOLKIT_REPORT_CONTEST_PAGES_H
#define TOOLKIT_REPORT_CONTEST_PAGES_H

#include "toolkit/report/contest/writers.h"
#include "toolkit/report/html/page.h"

/* ---- The data of standings.js */

/* The contest and its problems, with an empty list of "contestants". Adds the scripts to `html`. */
json_t *standings_data(const ContestReport *report, HtmlPage *html);

/* A name, a group and cells. */
json_t *standings_contestant_data(const ContestReport *report, guint contestant);

/* ---- The data of contest.js */

/* The contest's problems, each as problem_conceal gives it. */
GPtrArray *contest_conceal_problems(const Contest *contest, Reveal reveal);

typedef struct {
    const ContestReport *report;
    const GPtrArray *problems; /* from contest_conceal_problems */
    const GArray *entries;     /* of guint: those that it shows, as they came in */
    int contestant;            /* whose feedback it is; NOT_KNOWN for the jury's page */
} ContestPage;

bool contest_page_write(const ContestPage *page, FILE *stream, GError **error);

#endif
