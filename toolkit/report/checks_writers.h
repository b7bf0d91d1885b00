/* The forms that the findings of `verify` take. `lists` holds a CheckList for each subject. */
#ifndef TOOLKIT_REPORT_CHECKS_WRITERS_H
#define TOOLKIT_REPORT_CHECKS_WRITERS_H

#include <stdio.h>

#include "toolkit/base/checks.h"

enum { CHECKS_FORMAT = 1 };

/* A subject's table: its heading, a row for each check, and a line that sums them up. */
void checks_write_heading(const CheckList *checks, FILE *stream);
void checks_write_row(const Check *check, FILE *stream);
void checks_write_total(const CheckList *checks, FILE *stream);

/* One line over several subjects. */
void checks_write_summary(const GPtrArray *lists, FILE *stream);

void checks_write_json(const GPtrArray *lists, FILE *stream);
void checks_write_junit(const GPtrArray *lists, FILE *stream);

#endif
