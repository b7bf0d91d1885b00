#include "toolkit/base/csv.h"

#include <inttypes.h>

/* A spreadsheet has at most 16,384 columns. Titles take a few rows, never 20. */
enum { MOST_COLUMNS = 16384, MOST_TITLE_ROWS = 20 };

typedef struct {
    const char *start, *at, *end;
    Place place;
    char separator;
} Cursor;

void csv_set_error(GError **error, const CsvTable *table, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s:%" PRId64 ":%" PRId64 ": %s", table->name,
                place.line, place.column, message);
}

static void cell_clear(gpointer cell) { g_free(((CsvCell *)cell)->text); }

static GArray *cells_new(void) {
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(CsvCell));
    g_array_set_clear_func(cells, cell_clear);
    return cells;
}

void csv_free(CsvTable *table) {
    if (!table) return;
    g_free(table->name);
    g_free(table->columns);
    g_array_unref(table->cells);
    g_string_free(table->text, TRUE);
    g_array_unref(table->header);
    g_ptr_array_unref(table->rows);
    g_free(table);
}

static bool is_at(const Cursor *cursor, char wanted) {
    return cursor->at < cursor->end && *cursor->at == wanted;
}

static bool ends_cell(const Cursor *cursor) {
    return cursor->at == cursor->end || is_at(cursor, cursor->separator) || is_at(cursor, '\n') ||
           is_at(cursor, '\r');
}

/* Takes one byte, or one line break of any of the three kinds, which it gives as '\n'. */
static char take(Cursor *cursor) {
    const char byte = *cursor->at++;
    if (byte != '\r' && byte != '\n') {
        cursor->place.column += (byte & 0xC0) != 0x80;
        return byte;
    }
    if (byte == '\r' && is_at(cursor, '\n')) cursor->at++;
    cursor->place = (Place){cursor->place.line + 1, 1};
    return '\n';
}

static bool is_blank(const char *character) {
    const gunichar code = g_utf8_get_char(character);
    return g_unichar_isspace(code) || g_unichar_type(code) == G_UNICODE_FORMAT;
}

static char *trimmed(const char *start, const char *end) {
    while (start < end && is_blank(start)) start = g_utf8_next_char(start);
    while (start < end && is_blank(g_utf8_prev_char(end))) end = g_utf8_prev_char(end);
    return g_strndup(start, (size_t)(end - start));
}

static bool read_cell(const CsvTable *table, Cursor *cursor, CsvCell *cell, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    cell->start = (guint)(cursor->at - cursor->start);
    while (is_at(cursor, ' ')) take(cursor);
    cell->place = cursor->place;
    if (is_at(cursor, '"'))
        for (take(cursor);;) {
            if (cursor->at == cursor->end)
                return FAIL_IN_TABLE(error, table, cell->place,
                                     "this quotation mark is not closed");
            const char byte = take(cursor);
            if (byte == '"' && !is_at(cursor, '"')) break;
            if (byte == '"') take(cursor);
            g_string_append_c(text, byte);
        }
    while (!ends_cell(cursor)) g_string_append_c(text, take(cursor));
    cell->end = (guint)(cursor->at - cursor->start);
    cell->text = trimmed(text->str, text->str + text->len);
    return true;
}

/* Reads the next row that is not empty. At the end of the text, `row` is left empty. */
static bool read_row(const CsvTable *table, Cursor *cursor, GArray *row, GError **error) {
    bool is_used = false;
    for (g_array_set_size(row, 0); cursor->at < cursor->end || row->len > 0;) {
        CsvCell cell;
        if (row->len == MOST_COLUMNS)
            return FAIL_IN_TABLE(error, table, cursor->place, "a row may have at most %d cells",
                                 MOST_COLUMNS);
        if (!read_cell(table, cursor, &cell, error)) return false;
        g_array_append_val(row, cell);
        is_used = is_used || *cell.text;
        if (cursor->at < cursor->end && take(cursor) != '\n') continue;
        if (is_used) break;
        g_array_set_size(row, 0);
    }
    if (!is_used) g_array_set_size(row, 0);
    return true;
}

/* How many cells it has, less the empty ones at its end. */
static guint used_length(const GArray *row) {
    guint length = row->len;
    while (length > 0 && !*g_array_index(row, CsvCell, length - 1).text) length--;
    return length;
}

/* `name` ends at a bar. */
static bool is_heading(const char *text, const char *name) {
    static const char marks[] = " _-.:";
    for (;; text++, name++) {
        text += strspn(text, marks);
        name += strspn(name, marks);
        if (!*name || *name == '|') return !*text;
        if (g_ascii_tolower(*text) != g_ascii_tolower(*name)) return false;
    }
}

static int find_column(const GArray *row, const char *names) {
    for (const char *name = names; name; name = strchr(name, '|') ? strchr(name, '|') + 1 : NULL)
        for (guint i = 0; i < row->len; i++)
            if (is_heading(g_array_index(row, CsvCell, i).text, name)) return (int)i;
    return CSV_ABSENT;
}

int csv_find_column(const CsvTable *table, const char *names) {
    return find_column(table->header, names);
}

/* Finds the row and the separator that give the most of the names, and leaves the cursor before
 * that row. */
static Cursor find_header(const CsvTable *table, Cursor start, CsvColumns columns) {
    g_autoptr(GArray) row = cells_new();
    Cursor best = start;
    guint most = 0;
    for (const char *separator = ",;\t"; *separator; separator++) {
        Cursor cursor = start;
        cursor.separator = *separator;
        for (int i = 0; i <= MOST_TITLE_ROWS; i++) {
            const Cursor before = cursor;
            if (!read_row(table, &cursor, row, NULL)) break;
            guint found = 0;
            for (guint k = 0; k < table->width; k++)
                found += find_column(row, columns.names[k]) != CSV_ABSENT;
            if (found > most) best = before;
            most = MAX(most, found);
        }
    }
    return best;
}

static bool fail_without_column(const CsvTable *table, CsvColumns columns, guint missing,
                                GError **error) {
    const Place place = {table->header->len ? csv_heading(table, 0)->place.line : 1, 1};
    const char *name = columns.names[missing];
    g_autoptr(GString) example = g_string_new(NULL);
    for (guint k = 0; k < table->width; k++)
        g_string_append_printf(example, ",%.*s", (int)strcspn(columns.names[k], "|"),
                               columns.names[k]);
    return FAIL_IN_TABLE(error, table, place,
                         "there is no column '%.*s'; begin with a header row, as in \"%s\"",
                         (int)strcspn(name, "|"), name, example->str + 1);
}

static bool find_columns(CsvTable *table, CsvColumns columns, GError **error) {
    for (guint k = 0; k < table->width; k++) {
        const int column = table->columns[k] = find_column(table->header, columns.names[k]);
        if (column == CSV_ABSENT && k < columns.required)
            return fail_without_column(table, columns, k, error);
        if (column == CSV_ABSENT) continue;
        const char *name = csv_heading(table, (guint)column)->text;
        for (guint i = (guint)column + 1; i < table->header->len; i++)
            if (is_heading(csv_heading(table, i)->text, name))
                return FAIL_IN_TABLE(error, table, csv_heading(table, i)->place,
                                     "this is a second column '%s'; rename one", name);
    }
    return true;
}

/* As where two saved tables were joined. */
static bool repeats_header(const GArray *row, const GArray *header) {
    bool is_same = used_length(row) == header->len;
    for (guint i = 0; is_same && i < header->len; i++)
        is_same = g_str_equal(g_array_index(row, CsvCell, i).text,
                              g_array_index(header, CsvCell, i).text);
    return is_same;
}

/* What closes a table that was copied out of Markdown. What opens it is passed over as a title. */
static bool is_fence(const GArray *row) {
    const char *text = g_array_index(row, CsvCell, 0).text;
    return used_length(row) == 1 &&
           (g_str_has_prefix(text, "```") || g_str_has_prefix(text, "~~~")) &&
           !text[strspn(text, "`~")];
}

static void add_row(CsvTable *table, GArray *row) {
    static char nothing[] = "";
    g_ptr_array_add(table->rows, g_array_ref(row));
    for (guint k = 0; k < table->width; k++) {
        const int column = table->columns[k];
        const bool is_there = column != CSV_ABSENT && (guint)column < row->len;
        CsvCell cell = g_array_index(row, CsvCell, is_there ? (guint)column : row->len - 1);
        if (!is_there) cell.text = nothing;
        if (column == CSV_ABSENT) cell.place = (Place){0};
        g_array_append_val(table->cells, cell);
    }
}

static bool read_table(CsvTable *table, Cursor cursor, CsvColumns columns, GError **error) {
    GArray *header = table->header;
    table->separator = cursor.separator;
    if (!read_row(table, &cursor, header, error)) return false;
    g_array_set_size(header, used_length(header));
    if (!find_columns(table, columns, error)) return false;
    for (;;) {
        g_autoptr(GArray) row = cells_new();
        if (!read_row(table, &cursor, row, error)) return false;
        if (row->len == 0) return true;
        if (used_length(row) > header->len)
            return FAIL_IN_TABLE(error, table, g_array_index(row, CsvCell, header->len).place,
                                 "this cell has no heading; put a text that holds '%c' in quotes",
                                 cursor.separator);
        if (!repeats_header(row, header) && !is_fence(row)) add_row(table, row);
    }
}

static bool check_text(const CsvTable *table, Cursor cursor, GError **error) {
    const size_t length = (size_t)(cursor.end - cursor.at);
    const char *invalid = NULL;
    if (length > CSV_MAX_BYTES)
        return FAIL_IN_TABLE(error, table, cursor.place, "a table may have at most %d MiB",
                             CSV_MAX_BYTES >> 20);
    if (text_is_utf16(cursor.at, length))
        return FAIL_IN_TABLE(error, table, cursor.place, TEXT_UTF16_MESSAGE);
    if (g_utf8_validate_len(cursor.at, length, &invalid)) return true;
    while (cursor.at < invalid) take(&cursor);
    return FAIL_IN_TABLE(error, table, cursor.place,
                         "this is not text in UTF-8; save the table as \"CSV UTF-8\"");
}

CsvTable *csv_parse(const char *name, const char *bytes, size_t length, CsvColumns columns,
                    GError **error) {
    g_autoptr(CsvTable) table = g_new(CsvTable, 1);
    const guint width = g_strv_length((char **)columns.names);
    *table = (CsvTable){.name = g_strdup(name),
                        .width = width,
                        .columns = g_new0(int, width),
                        .cells = g_array_new(FALSE, FALSE, sizeof(CsvCell)),
                        .text = g_string_new_len(bytes, (gssize)length),
                        .header = cells_new(),
                        .rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    const Cursor start = {
        bytes, bytes + text_mark_length(bytes, length), bytes + length, {1, 1}, ','};
    return check_text(table, start, error) &&
                   read_table(table, find_header(table, start, columns), columns, error)
               ? g_steal_pointer(&table)
               : NULL;
}

CsvTable *csv_load(const char *path, CsvColumns columns, GError **error) {
    g_autoptr(GString) text = text_file_read(path, CSV_MAX_BYTES, error);
    return text ? csv_parse(path, text->str, text->len, columns, error) : NULL;
}

const char *csv_text_at(const CsvTable *table, guint row, guint column) {
    const GArray *cells = table->rows->pdata[row];
    return column < cells->len ? g_array_index(cells, CsvCell, column).text : "";
}

GString *csv_with_column(const CsvTable *table, guint column, char *const *texts) {
    GString *written = g_string_new(NULL);
    guint done = 0;
    for (guint i = 0; i < table->rows->len; i++) {
        if (!texts[i]) continue;
        const GArray *row = table->rows->pdata[i];
        const CsvCell *cell = &g_array_index(row, CsvCell, MIN(column, row->len - 1));
        const guint kept = column < row->len ? cell->start : cell->end;
        g_string_append_len(written, table->text->str + done, kept - done);
        for (guint k = row->len; k <= column; k++) g_string_append_c(written, table->separator);
        const char *quote = strchr(texts[i], table->separator) ? "\"" : "";
        g_string_append_printf(written, "%s%s%s", quote, texts[i], quote);
        done = cell->end;
    }
    return g_string_append(written, table->text->str + done);
}
