/* An audit as text for the terminal, as JSON and as a page. */
#ifndef TOOLKIT_REPORT_AUDIT_REPORT_H
#define TOOLKIT_REPORT_AUDIT_REPORT_H

#include "toolkit/verify/audit/audit.h"

void audit_print(const Audit *audit);

/* docs/test-strength.md lists the keys. */
json_t *audit_json(const Audit *audit);

char *html_of_audit(const Audit *audit);

/* A JSON list with an item for each of `items`, which is one of the audit's arrays. */
json_t *audit_list(const Audit *audit, const GArray *items,
                   json_t *(*item)(const Audit *audit, guint index));

/* What is weak in the subtasks, the answers and the bounds, a sentence each. The text and the page
 * both show these. */
GStrv audit_warnings(const Audit *audit);

/* "12", "1000000000 or more", or the words that the range has for that value. */
char *audit_range_text(const AuditRange *range, int64_t value);

#endif
