/* The failures that a page can replay. A maze, or a failure, that recurs is stored once. */
#ifndef CLI_REPORT_HTML_FAILURES_H
#define CLI_REPORT_HTML_FAILURES_H

#include "cli/report/html/replay.h"
#include "judge/problem/problem.h"

enum {
    /* Past this, a page takes only the failure that decided each submission's verdict. */
    HTML_MAX_EVIDENCE_MIB = 16,
    /* Past this, a maze too large for its evidence is not fetched from its test file. */
    HTML_MAX_FETCHED_CELLS = 20000000
};

typedef struct Exhibits Exhibits;

Exhibits *exhibits_new(const Problem *problem);

/* The failure's index in the page's "failures", or null if the page is full. */
json_t *exhibits_add(Exhibits *exhibits, guint test, const json_t *json, bool is_decisive);

/* Sets "scenes" and "failures" in the page's data, and frees `exhibits`. */
void exhibits_finish(Exhibits *exhibits, json_t *data);

#endif
