/* The forms that results take. Each loads one submission at a time, and leaves it to the caller to
 * see whether the stream failed. docs/results.md describes them. */
#ifndef TOOLKIT_REPORT_RESULTS_WRITERS_H
#define TOOLKIT_REPORT_RESULTS_WRITERS_H

#include <stdio.h>

#include "toolkit/judge/results/results.h"

void results_write_table(const Results *results, FILE *stream);
/* `changes` is what --since found, or NULL. */
void results_write_json(const Results *results, const json_t *changes, FILE *stream);
void results_write_junit(const Results *results, FILE *stream);
void results_write_csv(const Results *results, FILE *stream);

#endif
