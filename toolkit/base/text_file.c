#include "toolkit/base/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool starts_with(const char *bytes, size_t length, const char *start) {
    return length >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

size_t text_mark_length(const char *bytes, size_t length) {
    static const char mark[] = "\xEF\xBB\xBF";
    return starts_with(bytes, length, mark) ? strlen(mark) : 0;
}

bool text_is_utf16(const char *bytes, size_t length) {
    return starts_with(bytes, length, "\xFF\xFE") || starts_with(bytes, length, "\xFE\xFF") ||
           (length >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] &&
            !bytes[1] == !bytes[3]);
}

const char *text_file_name(const char *path) { return g_str_equal(path, "-") ? "<stdin>" : path; }

GString *text_file_read(const char *path, size_t most, GError **error) {
    FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "rbe");
    if (!file) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot open: %s", path,
                    g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    char buffer[BUFSIZ];
    for (size_t count; text->len <= most && (count = fread(buffer, 1, sizeof buffer, file));)
        g_string_append_len(text, buffer, (gssize)count);
    const bool is_read = !ferror(file) || FAIL(error, STATUS_UNABLE, "%s: cannot read: %s",
                                               text_file_name(path), g_strerror(errno));
    if (file != stdin) fclose(file);
    return is_read ? g_steal_pointer(&text) : NULL;
}
