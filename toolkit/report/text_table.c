#include "toolkit/report/text_table.h"

#include <stdbool.h>

enum { GAP = 2 };

typedef struct {
    char *text;
    Style style;
} TableCell;

struct TextTable {
    const char *sides;
    guint columns;
    GArray *cells; /* of TableCell, row by row */
};

static void clear_cell(gpointer cell) { g_free(((TableCell *)cell)->text); }

TextTable *text_table_new(const char *const *headings, const char *sides) {
    TextTable *table = g_new(TextTable, 1);
    *table = (TextTable){sides, (guint)strlen(sides), g_array_new(FALSE, FALSE, sizeof(TableCell))};
    g_array_set_clear_func(table->cells, clear_cell);
    for (; *headings; headings++) text_table_add(table, STYLE_BOLD, "%s", *headings);
    g_assert(table->cells->len == table->columns);
    return table;
}

void text_table_free(TextTable *table) {
    g_array_unref(table->cells);
    g_free(table);
}

void text_table_add(TextTable *table, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const TableCell cell = {printable_text(text), style};
    g_array_append_val(table->cells, cell);
}

void text_table_end_row(TextTable *table) {
    while (table->cells->len % table->columns != 0) text_table_add(table, STYLE_PLAIN, "%s", "");
}

void text_table_print(const TextTable *table, FILE *stream) {
    g_autofree int *widths = g_new0(int, table->columns);
    for (guint i = 0; i < table->cells->len; i++) {
        int *width = &widths[i % table->columns];
        *width = MAX(*width, terminal_text_width(g_array_index(table->cells, TableCell, i).text));
    }
    /* Spaces are owed until some text follows them, so that no line ends in any. */
    int owed = 0;
    for (guint i = 0; i < table->cells->len; i++) {
        const TableCell cell = g_array_index(table->cells, TableCell, i);
        const guint column = i % table->columns;
        const int padding = widths[column] - terminal_text_width(cell.text);
        const bool keeps_right = table->sides[column] == 'r';
        if (keeps_right) owed += padding;
        if (*cell.text) {
            fprintf(stream, "%*s", owed, "");
            terminal_print(stream, cell.style, "%s", cell.text);
            owed = 0;
        }
        owed += GAP + (keeps_right ? 0 : padding);
        if (column + 1 < table->columns) continue;
        fputc('\n', stream);
        owed = 0;
    }
}
