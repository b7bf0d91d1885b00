/* The failures that a page can show, as the data of evidence.js. A failure that recurs is stored
 * once. Evidence that is not text is a plugin's, and so is the script that shows it. */
#ifndef TOOLKIT_REPORT_HTML_FAILURES_H
#define TOOLKIT_REPORT_HTML_FAILURES_H

#include "toolkit/judge/results/result.h"
#include "toolkit/report/html/page.h"

/* Past this, a page takes only the failure that decided each submission's verdict. */
enum { HTML_MAX_EVIDENCE_MIB = 16 };

typedef struct FailureList FailureList;

/* Adds to `page` the scripts that show this problem's failures. */
FailureList *failure_list_new(const Problem *problem, HtmlPage *page);

/* `result` has evidence. Gives its index in the page's "failures", or null if the page is full. */
json_t *failure_list_add(FailureList *list, guint test, const TestResult *result, bool is_decisive);

/* Sets "failures" and "shared" in the problem's data, and frees `list`. */
void failure_list_finish(FailureList *list, json_t *data);

/* ---- For a plugin */

/* Takes over something that several failures may refer to, and gives its index in "shared". */
json_int_t failure_list_share(FailureList *list, json_t *item);

/* What a plugin keeps while it describes one problem's failures is a struct that begins with this.
 */
typedef struct FailureViews FailureViews;
struct FailureViews {
    /* An object whose "kind" names a view in EVIDENCE_VIEWS; null if the evidence is of no use. */
    json_t *(*describe)(FailureViews *views, guint test, const TestResult *result);
    void (*free)(FailureViews *views);
};

typedef struct ReportHooks {
    /* NULL if the problem is not the plugin's. One that was read from a result file has only its
     * `details` to tell by. Adds the scripts of its views to `page`. */
    FailureViews *(*failure_views)(const Problem *problem, FailureList *list, HtmlPage *page);
} ReportHooks;

#endif
