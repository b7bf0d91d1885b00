#include "package/statement/place.h"

char *statement_place(const Statement *statement, const char *at) {
    const char *line_start = statement->source;
    int line = 1;
    for (const char *byte = line_start; byte < at; byte++) {
        if (*byte != '\n') continue;
        line++;
        line_start = byte + 1;
    }
    return g_strdup_printf("%s:%d:%ld", statement->path, line,
                           g_utf8_strlen(line_start, at - line_start) + 1);
}

const char *statement_find(const Statement *statement, int line, const char *text) {
    const char *start = statement->source;
    for (const char *end; line > 1 && (end = strchr(start, '\n')); line--) start = end + 1;
    const char *const found = strstr(start, text);
    return found ? found : start;
}

void statement_set_error(GError **error, const Statement *statement, const char *at,
                         const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *place = statement_place(statement, at);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", place, message);
}
