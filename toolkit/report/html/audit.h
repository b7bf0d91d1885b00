/* The page of an audit: which test catches which wrong submission, and what the tests cover. */
#ifndef TOOLKIT_REPORT_HTML_AUDIT_H
#define TOOLKIT_REPORT_HTML_AUDIT_H

#include "toolkit/verify/audit/audit.h"

char *html_of_audit(const Audit *audit);

#endif
