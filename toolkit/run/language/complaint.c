#include "toolkit/run/language/complaint.h"

#include <glib.h>
#include <string.h>

static const char *earlier(const char *a, const char *b) { return a && (!b || a < b) ? a : b; }

/* Go heads its errors with "# PACKAGE". */
static const char *first_words(const char *output) {
    const char *words = output + strspn(output, " \t\r\n");
    const char *next = strchr(words, '\n');
    return *words == '#' && next && g_ascii_isgraph(next[1]) ? next + 1 : words;
}

char *first_complaint(const char *output) {
    if (!output) output = "";
    /* The linker's own "error:" says only that it failed. */
    const char *line = strcasestr(output, "undefined reference");
    /* Rust writes "error[E0425]:", and Free Pascal "Fatal:". */
    if (!line)
        line = earlier(strcasestr(output, "error:"),
                       earlier(strstr(output, "error["), strstr(output, "Fatal:")));
    if (!line) line = strcasestr(output, "warning:");
    if (!line) line = first_words(output);
    while (line > output && line[-1] != '\n') line--;
    return g_strndup(line, strcspn(line, "\r\n"));
}
