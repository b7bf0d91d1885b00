#include "toolkit/base/yaml_source.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    const char *character, *advice;
} look_alikes[] = {
    {"\u00A0", "a no-break space; type a plain space"},
    {"\u3000", "a full-width space; type a plain space"},
    {"\u200B", "an invisible zero-width space; delete it"},
    {"\uFEFF", "an invisible byte order mark; delete it"},
    {"\uFF1A", "a full-width colon; type ':' and a space"},
    {"\uFF0C", "a full-width comma; type ','"},
    {"\u2018", "curly quotes; type straight ones"},
    {"\u2019", "curly quotes; type straight ones"},
    {"\u201C", "curly quotes; type straight ones"},
    {"\u201D", "curly quotes; type straight ones"},
    {"\u2013", "a long dash; type '-', or '..' in a range"},
    {"\u2014", "a long dash; type '-', or '..' in a range"},
    {"\u2026", "an ellipsis; type single dots"},
};

static const char *look_alike_in(const char *line) {
    for (size_t i = 0; i < G_N_ELEMENTS(look_alikes); i++)
        if (strstr(line, look_alikes[i].character)) return look_alikes[i].advice;
    return NULL;
}

const char *yaml_source_line(const YamlTree *tree, int64_t line) {
    return line >= 1 && line <= tree->lines->len ? g_ptr_array_index(tree->lines, line - 1) : "";
}

void yaml_set_error(GError **error, const YamlTree *tree, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *advice = look_alike_in(yaml_source_line(tree, place.line));
    g_autofree char *note = advice ? g_strdup_printf(" (this line has %s)", advice) : g_strdup("");
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s:%" PRId64 ":%" PRId64 ": %s%s", tree->name,
                place.line, place.column, g_strdelimit(message, "\r\n", ' '), note);
}

static bool is_indented_by_tab(const char *line) { return line[strspn(line, " ")] == '\t'; }

static const char *syntax_advice(const char *problem, const char *line) {
    if (is_indented_by_tab(line)) return "this line is indented with a tab; use spaces";
    if (g_str_has_prefix(line, "```")) return "this line is a Markdown fence; remove it";
    if (strstr(problem, "escape")) return "put a pattern or a path in 'single quotes'";
    if (line[strspn(line, " #.SBT")] == '\0' && strpbrk(line, "#.SBT"))
        return "write \"grid: |\" above a grid, and indent all its rows alike, deeper than "
               "\"grid\"";
    if (strstr(problem, "expected ':'"))
        return "write \"key: value\" with a space after the ':', or begin a comment with '#'";
    if (strstr(problem, "mapping values"))
        return "check the indentation and the space after each ':', and quote text that has ': '";
    return "check the indentation, and quote text that has any of # : , [ ] { } * ! %";
}

/* YAML joins a line of plain text to the key under it, and complains of that. 0 if there is none.
 */
static int64_t title_above(const YamlTree *tree, int64_t line) {
    int64_t first = 1;
    while (first < line && strchr("#-", *yaml_source_line(tree, first))) first++;
    const char *text = yaml_source_line(tree, first);
    return first < line && !strchr(text, ':') && !look_alike_in(text) ? first : 0;
}

void yaml_set_syntax_error(GError **error, const YamlTree *tree, Place place, const char *problem,
                           const char *context, Place context_place) {
    const int64_t title = strstr(problem, "mapping values") ? title_above(tree, place.line) : 0;
    if (title) {
        yaml_set_error(error, tree, (Place){title, 1},
                       "this line is no \"key: value\"; if it is a title, put '#' before it");
        return;
    }
    /* libyaml notices these only further on. */
    if (context && (strstr(context, "simple key") || strstr(context, "quoted scalar")))
        place = context_place;
    else if (strstr(problem, "mapping values") &&
             look_alike_in(yaml_source_line(tree, place.line - 1)))
        place = (Place){place.line - 1, 1};
    g_autofree char *during =
        context && context_place.line != place.line
            ? g_strdup_printf(" %s from line %" PRId64, context, context_place.line)
            : g_strdup("");
    yaml_set_error(error, tree, place, "not valid YAML: %s%s; %s", problem, during,
                   syntax_advice(problem, yaml_source_line(tree, place.line)));
}

/* As libyaml counts them. */
static bool breaks_line(gunichar character) {
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

static bool is_refused(gunichar character) {
    return (g_unichar_iscntrl(character) && character != '\t' && !breaks_line(character)) ||
           character == 0xFFFE || character == 0xFFFF;
}

static bool refuse_bytes(const YamlTree *tree, Place place, const char *cause, GError **error) {
    return FAIL(error, STATUS_UNABLE, "%s:%" PRId64 ":%" PRId64 ": %s", tree->name, place.line,
                place.column, cause);
}

bool yaml_source_take(YamlTree *tree, const char *bytes, size_t length, GError **error) {
    Place place = {1, 1};
    if (text_is_utf16(bytes, length)) return refuse_bytes(tree, place, TEXT_UTF16_MESSAGE, error);
    const char *const end = bytes + length;
    const char *line = bytes + text_mark_length(bytes, length), *next = line, *valid_end;
    g_utf8_validate_len(line, (gsize)(end - line), &valid_end);
    while (next < valid_end && !is_refused(g_utf8_get_char(next))) {
        const char *here = next;
        next = g_utf8_next_char(here);
        place.column++;
        if (!breaks_line(g_utf8_get_char(here))) continue;
        if (*here == '\r' && next < valid_end && *next == '\n') next++;
        g_ptr_array_add(tree->lines, g_strndup(line, (gsize)(here - line)));
        line = next;
        place = (Place){place.line + 1, 1};
    }
    g_ptr_array_add(tree->lines, g_strndup(line, (gsize)(next - line)));
    if (next == end) return true;
    const unsigned char byte = (unsigned char)*next;
    g_autofree char *cause = g_strdup_printf(
        "%sbyte 0x%02X %s", byte > 0x7F ? "non-ASCII " : "", byte,
        next < valid_end ? "begins a control character; delete it"
                         : "is not UTF-8 text; UTF-8 is expected, so save the file as that");
    return refuse_bytes(tree, place, cause, error);
}
