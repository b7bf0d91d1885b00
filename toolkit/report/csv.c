#include "toolkit/report/csv.h"

#include <stdbool.h>

#include "toolkit/report/terminal.h"

void csv_begin(FILE *stream) {
    /* Without the byte order mark, Excel garbles every name that is not ASCII. */
    if (stream != stdout) fputs("\xEF\xBB\xBF", stream);
}

static bool starts_a_formula(const char *text) {
    while (*text == '"' || g_unichar_isspace(g_utf8_get_char(text))) text = g_utf8_next_char(text);
    /* NFKC, because some spreadsheets read the full-width signs as these. */
    g_autofree char *first =
        g_utf8_normalize(text, *text ? g_utf8_next_char(text) - text : 0, G_NORMALIZE_NFKC);
    return *first && strchr("=+-@", *first);
}

/* An apostrophe keeps a formula text. One is also needed after a semicolon, since spreadsheets in
 * many countries start a new cell there. */
void csv_write_text(const char *text, const char *separator, FILE *stream) {
    g_autofree char *printable = printable_text(text ? text : "");
    fputc('"', stream);
    for (const char *at = printable; *at; at++) {
        if ((at == printable || at[-1] == ';') && starts_a_formula(at)) fputc('\'', stream);
        if (*at == '"') fputc('"', stream);
        fputc(*at, stream);
    }
    fprintf(stream, "\"%s", separator);
}
