/* CSV that spreadsheets open as it is, and in which no user's text becomes a formula. */
#ifndef TOOLKIT_REPORT_CSV_H
#define TOOLKIT_REPORT_CSV_H

#include <stdio.h>

void csv_begin(FILE *stream);

/* One quoted cell, then `separator`. NULL is an empty cell. */
void csv_write_text(const char *text, const char *separator, FILE *stream);

#endif
