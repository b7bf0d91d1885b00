/* Reads the named columns of a table that a spreadsheet saved. The header row decides the rest:
 * cells are parted by whichever of comma, semicolon and tab makes it a header, and titles above it
 * are passed over. Columns may stand in any order, among others. Empty rows do not count. */
#ifndef TOOLKIT_BASE_CSV_H
#define TOOLKIT_BASE_CSV_H

#include "toolkit/base/text_file.h"

enum { CSV_MAX_BYTES = 32 << 20, CSV_ABSENT = -1 };

typedef struct {
    char *text;       /* UTF-8, without the white space around it; "" where a row ends early */
    Place place;      /* line 0 if the table lacks this column */
    guint start, end; /* of its bytes in the table's `text`, quotes included */
} CsvCell;

typedef struct {
    /* Ends in NULL. "id|student id" is the first of those headings that is there. Letter case,
     * spaces and the marks in "Student_ID" or "e-mail" do not matter. */
    const char *const *names;
    guint required; /* how many of the first names the header must have */
} CsvColumns;

typedef struct {
    char *name;    /* for messages */
    guint width;   /* the number of columns that were asked for */
    int *columns;  /* where each stands in the header, or CSV_ABSENT */
    GArray *cells; /* of CsvCell, row by row; their texts belong to `rows` */

    /* The whole table, for a caller that writes it back. */
    GString *text;
    char separator;
    GArray *header;  /* of CsvCell */
    GPtrArray *rows; /* of such arrays; each has the cells that were written, empty ones too */
} CsvTable;

CsvTable *csv_load(const char *path, CsvColumns columns, GError **error);
CsvTable *csv_parse(const char *name, const char *bytes, size_t length, CsvColumns columns,
                    GError **error);
void csv_free(CsvTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsvTable, csv_free)

static inline guint csv_row_count(const CsvTable *table) { return table->rows->len; }

/* Its cells are in the order of the names that were asked for. */
static inline const CsvCell *csv_row(const CsvTable *table, guint row) {
    return &g_array_index(table->cells, CsvCell, (size_t)row * table->width);
}

static inline const CsvCell *csv_heading(const CsvTable *table, guint column) {
    return &g_array_index(table->header, CsvCell, column);
}

/* By its column in the file. "" where the row ends early. */
const char *csv_text_at(const CsvTable *table, guint row, guint column);

/* The column with one of these headings, as in CsvColumns, or CSV_ABSENT. */
int csv_find_column(const CsvTable *table, const char *names);

/* The table's text with new cells in one column. `texts` has one for each row, which is NULL to
 * leave it as it is, and holds no quotation mark. Every other byte stays. */
GString *csv_with_column(const CsvTable *table, guint column, char *const *texts);

/* Sets `error` to "file:line:column: message". */
void csv_set_error(GError **error, const CsvTable *table, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define FAIL_IN_TABLE(error, table, place, ...)                                                    \
    (csv_set_error(error, table, place, __VA_ARGS__), false)

#endif
