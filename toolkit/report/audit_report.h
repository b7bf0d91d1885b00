/* An audit as text for the terminal, and as JSON. */
#ifndef TOOLKIT_REPORT_AUDIT_REPORT_H
#define TOOLKIT_REPORT_AUDIT_REPORT_H

#include <jansson.h>

#include "toolkit/verify/audit/audit.h"

void audit_print(const Audit *audit);

/* docs/test-strength.md lists the keys. */
json_t *audit_json(const Audit *audit);

#endif
