/* An audit as text for the terminal, and as JSON. */
#ifndef CLI_REPORT_AUDIT_REPORT_H
#define CLI_REPORT_AUDIT_REPORT_H

#include <jansson.h>

#include "verify/audit/audit.h"

void audit_print(const Audit *audit);

/* docs/test-strength.md lists the keys. */
json_t *audit_json(const Audit *audit);

#endif
