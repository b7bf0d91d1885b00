/* Reads the named columns of a table that a spreadsheet saved. The header row decides the rest:
 * cells are parted by whichever of comma, semicolon and tab makes it a header, and titles above it
 * are passed over. Columns may stand in any order, among others. Empty rows do not count. */
#ifndef TOOLKIT_BASE_CSV_H
#define TOOLKIT_BASE_CSV_H

#include "toolkit/base/text_file.h"

enum { CSV_MAX_BYTES = 32 << 20 };

typedef struct {
    char *text;  /* UTF-8, without the white space around it; "" where a row ends early */
    Place place; /* line 0 if the table lacks this column */
} CsvCell;

typedef struct {
    const char *const *names; /* in lower case, then NULL */
    guint required;           /* how many of the first names the header must have */
} CsvColumns;

typedef struct {
    char *name;    /* for messages */
    guint width;   /* the number of columns that were asked for */
    GArray *cells; /* of CsvCell, row by row */
} CsvTable;

CsvTable *csv_load(const char *path, CsvColumns columns, GError **error);
CsvTable *csv_parse(const char *name, const char *bytes, size_t length, CsvColumns columns,
                    GError **error);
void csv_free(CsvTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsvTable, csv_free)

static inline guint csv_row_count(const CsvTable *table) {
    return table->cells->len / table->width;
}

/* Its cells are in the order of the names that were asked for. */
static inline const CsvCell *csv_row(const CsvTable *table, guint row) {
    return &g_array_index(table->cells, CsvCell, (size_t)row * table->width);
}

/* Sets `error` to "file:line:column: message". */
void csv_set_error(GError **error, const CsvTable *table, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define FAIL_IN_TABLE(error, table, place, ...)                                                    \
    (csv_set_error(error, table, place, __VA_ARGS__), false)

#endif
