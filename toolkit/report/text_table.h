/* A table for the terminal, whose columns are as wide as what is in them. Any text may be added. */
#ifndef TOOLKIT_REPORT_TEXT_TABLE_H
#define TOOLKIT_REPORT_TEXT_TABLE_H

#include "toolkit/report/terminal.h"

typedef struct TextTable TextTable;

/* `headings` ends in NULL. `sides` has an 'l' or an 'r' for each, the side that its column keeps
 * to, and must last as long as the table. */
TextTable *text_table_new(const char *const *headings, const char *sides);
void text_table_free(TextTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextTable, text_table_free)

/* Fills the next cell. */
void text_table_add(TextTable *table, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Leaves the rest of the row empty. */
void text_table_end_row(TextTable *table);

void text_table_print(const TextTable *table, FILE *stream);

#endif
