#include "toolkit/report/terminal.h"

#include <stdbool.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, BAR_TASK_WIDTH = 40, BAR_REDRAW_MICROSECONDS = 50000 };

static GMutex screen_lock;
static gint64 bar_drawn_at; /* 0 while no bar is on the screen */

static bool is_decorated(FILE *stream) {
    const char *no_color = g_getenv("NO_COLOR");
    return !(no_color && *no_color) && g_strcmp0(g_getenv("TERM"), "dumb") != 0 &&
           isatty(fileno(stream));
}

static bool is_unprintable(gunichar character) {
    /* The two joiners are part of how Persian and Indian names are spelled. */
    if (character == 0x200C || character == 0x200D) return false;
    const GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
           type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR ||
           (character & 0xFFFEU) == 0xFFFEU;
}

static void append_printable(GString *result, const char *text, size_t length) {
    for (const char *const end = text + length; text < end;) {
        const gunichar character = g_utf8_get_char_validated(text, end - text);
        if (!g_unichar_validate(character)) {
            g_string_append_printf(result, "\\x%02X", (unsigned char)*text++);
            continue;
        }
        if (!is_unprintable(character)) g_string_append_unichar(result, character);
        else g_string_append_printf(result, character < 0x100 ? "\\x%02X" : "\\u%04X", character);
        text = g_utf8_next_char(text);
    }
}

char *printable_text(const char *text) {
    GString *result = g_string_new(NULL);
    append_printable(result, text, strlen(text));
    return g_string_free(result, FALSE);
}

static int character_width(const char *text) {
    const gunichar character = g_utf8_get_char(text);
    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

int terminal_text_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) width += character_width(text);
    return width;
}

int terminal_columns(FILE *stream) {
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

char *terminal_fit(const char *text, int columns) {
    static const char ellipsis[] = "...";
    g_autofree char *printable = printable_text(text);
    if (terminal_text_width(printable) <= columns) return g_steal_pointer(&printable);
    const int dots = CLAMP(columns, 0, (int)strlen(ellipsis));
    const char *end = printable;
    for (int room = columns - dots; *end && character_width(end) <= room;
         end = g_utf8_next_char(end))
        room -= character_width(end);
    return g_strdup_printf("%.*s%.*s", (int)(end - printable), printable, dots, ellipsis);
}

static void erase_bar(void) {
    if (bar_drawn_at) fputs("\r\033[K", stderr);
    bar_drawn_at = 0;
}

/* Fills in the format twice, once with blanks for its line breaks. The format's own breaks are
 * where the two differ; any other came from an argument. */
G_GNUC_PRINTF(1, 0) static char *printable_lines(const char *format, va_list arguments) {
    g_autofree char *flat_format = g_strdelimit(g_strdup(format), "\n", ' ');
    va_list again;
    va_copy(again, arguments);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    g_autofree char *flat = g_strdup_vprintf(flat_format, again);
#pragma GCC diagnostic pop
    va_end(again);
    GString *lines = g_string_new(NULL);
    for (size_t start = 0, end = 0;; end++) {
        if (text[end] && text[end] == flat[end]) continue;
        append_printable(lines, text + start, end - start);
        if (!text[end]) return g_string_free(lines, FALSE);
        g_string_append_c(lines, '\n');
        start = end + 1;
    }
}

void terminal_print(FILE *stream, Style style, const char *format, ...) {
    static const char *const codes[] = {[STYLE_BOLD] = "1",
                                        [STYLE_DIM] = "2",
                                        [STYLE_GOOD] = "32",
                                        [STYLE_BAD] = "31",
                                        [STYLE_NOTICE] = "33"};
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = printable_lines(format, arguments);
    va_end(arguments);

    g_mutex_lock(&screen_lock);
    erase_bar();
    if (style == STYLE_PLAIN || !is_decorated(stream)) fputs(text, stream);
    else fprintf(stream, "\033[%sm%s\033[0m", codes[style], text);
    g_mutex_unlock(&screen_lock);
}

void terminal_print_error(const char *message) {
    terminal_print(stderr, STYLE_BAD, "%s\n", message);
}

static void print_note(const char *message) {
    terminal_print(stderr, STYLE_PLAIN, "%s\n", message);
}

static void print_warning(const char *message) {
    terminal_print(stderr, STYLE_NOTICE, "warning: %s\n", message);
}

static void draw_bar(const char *task, int64_t done, int64_t total) {
    static const char full[] = "########################";
    g_autofree char *label = terminal_fit(task, BAR_TASK_WIDTH);
    const double share = (double)done / (double)total;
    fprintf(stderr, "\r\033[K[%-*.*s] %3d%% %s", BAR_WIDTH, (int)(share * BAR_WIDTH), full,
            (int)(share * 100), label);
}

static void show_progress(const char *task, int64_t done, int64_t total) {
    const gint64 now = g_get_monotonic_time();
    g_mutex_lock(&screen_lock);
    if (done >= total) {
        erase_bar();
    } else if (now - bar_drawn_at >= BAR_REDRAW_MICROSECONDS && is_decorated(stderr)) {
        draw_bar(task, done, total);
        bar_drawn_at = now;
    }
    g_mutex_unlock(&screen_lock);
}

const Observer terminal_observer = {show_progress, print_warning, print_note};
