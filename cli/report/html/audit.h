/* The page of an audit: which test catches which wrong submission, and what the tests cover. */
#ifndef CLI_REPORT_HTML_AUDIT_H
#define CLI_REPORT_HTML_AUDIT_H

#include "verify/audit/audit.h"

char *html_of_audit(const Audit *audit);

#endif
