#include "toolkit/statement/read/source.h"

typedef struct {
    size_t start, end;                   /* in the text */
    size_t original_start, original_end; /* of what it replaced */
} Replacement;

Source *source_new(const char *path, const char *original, const Observer *observer) {
    Source *const source = g_new(Source, 1);
    *source = (Source){path, original, observer, g_string_new(original),
                       g_array_new(FALSE, TRUE, sizeof(Replacement))};
    g_array_set_size(source->replacements, 1); /* an empty one, so that there is always a last */
    return source;
}

void source_free(Source *source) {
    if (!source) return;
    g_string_free(source->text, TRUE);
    g_array_unref(source->replacements);
    g_free(source);
}

size_t match_start(const GMatchInfo *match, int group) {
    int start = 0;
    g_match_info_fetch_pos(match, group, &start, NULL);
    return (size_t)MAX(start, 0);
}

/* U+FFFC is where the PDF puts a picture, and the last two make cmark write broken UTF-8. */
static bool is_no_character(guint64 code) {
    return (code >= 0xFDD0 && code <= 0xFDEF) || code == 0xFFFC || code == 0xFFFE || code == 0xFFFF;
}

bool source_check(const Source *source, GError **error) {
    const char *const text = source->original;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        guint64 code = g_utf8_get_char(at);
        if (g_str_has_prefix(at, "&#")) {
            const bool is_hex = g_ascii_tolower(at[2]) == 'x';
            const char *const digits = at + 2 + is_hex;
            char *end = NULL;
            const guint64 meant =
                g_ascii_isxdigit(*digits) ? g_ascii_strtoull(digits, &end, is_hex ? 16 : 10) : 0;
            if (end && end > digits && *end == ';') code = meant;
        }
        const size_t offset = (size_t)(at - text);
        if (code > G_MAXUINT32 || !g_unichar_validate((gunichar)code) || is_no_character(code))
            return FAIL_IN_SOURCE(error, source, offset,
                                  "U+%04" G_GINT64_MODIFIER "X is not a character; remove it",
                                  code);
        if (g_unichar_iscntrl((gunichar)code) && code != '\n' && code != '\t')
            return FAIL_IN_SOURCE(error, source, offset,
                                  "control character 0x%02X cannot be shown; remove it", (int)code);
    }
    return true;
}

void source_replace(Source *source, size_t start, size_t end, const char *markdown) {
    const Replacement last =
        g_array_index(source->replacements, Replacement, source->replacements->len - 1);
    g_assert(last.original_end <= start && start <= end);
    const size_t at = last.end + (start - last.original_end);
    const Replacement replacement = {at, at + strlen(markdown), start, end};
    g_string_erase(source->text, (gssize)at, (gssize)(end - start));
    g_string_insert(source->text, (gssize)at, markdown);
    g_array_append_val(source->replacements, replacement);
}

char *source_literal(const char *text) {
    GString *const markdown = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_ascii_ispunct(*at)) g_string_append(markdown, MARK_FILLED_IN);
        g_string_append_unichar(
            markdown, g_unichar_iscntrl(character) || is_no_character(character) ? ' ' : character);
    }
    return g_string_free(markdown, FALSE);
}

static size_t original_offset(const Source *source, size_t offset) {
    guint index = source->replacements->len - 1;
    while (g_array_index(source->replacements, Replacement, index).start > offset) index--;
    const Replacement *const before = &g_array_index(source->replacements, Replacement, index);
    return offset < before->end ? before->original_start
                                : before->original_end + (offset - before->end);
}

char *source_place(const Source *source, size_t offset) {
    g_assert(offset <= source->text->len);
    const char *const at = source->original + original_offset(source, offset);
    const char *line_start = source->original;
    int line = 1;
    for (const char *byte = line_start; byte < at; byte++) {
        if (*byte != '\n') continue;
        line++;
        line_start = byte + 1;
    }
    return g_strdup_printf("%s:%d:%ld", source->path, line,
                           g_utf8_strlen(line_start, at - line_start) + 1);
}

size_t source_find(const Source *source, const char *text) {
    const char *const found = strstr(source->text->str, text);
    return found ? (size_t)(found - source->text->str) : 0;
}

void source_warn(const Source *source, size_t offset, const char *message) {
    if (!source->observer) return;
    g_autofree char *place = source_place(source, offset);
    observer_warn(source->observer, "%s: %s", place, message);
}

void source_set_error(GError **error, const Source *source, size_t offset, const char *format,
                      ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *place = source_place(source, offset);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", place, message);
}
