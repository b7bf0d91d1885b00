/* The failures that a page can show, as the data of evidence.js. A maze, or a failure, that recurs
 * is stored once. */
#ifndef TOOLKIT_REPORT_HTML_FAILURES_H
#define TOOLKIT_REPORT_HTML_FAILURES_H

#include "toolkit/judge/results/result.h"

enum {
    /* Past this, a page takes only the failure that decided each submission's verdict. */
    HTML_MAX_EVIDENCE_MIB = 16,
    /* Past this, a maze too large for its evidence is not fetched from its test file. */
    HTML_MAX_FETCHED_CELLS = 20000000
};

typedef struct FailureList FailureList;

FailureList *failure_list_new(const Problem *problem);

/* `result` has evidence. Gives its index in the page's "failures", or null if the page is full. */
json_t *failure_list_add(FailureList *list, guint test, const TestResult *result, bool is_decisive);

/* Sets "mazes" and "failures" in the page's data, and frees `list`. */
void failure_list_finish(FailureList *list, json_t *data);

#endif
