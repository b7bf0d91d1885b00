#include "judge/language/complaint.h"

#include <glib.h>
#include <string.h>

char *first_complaint(const char *output) {
    /* The linker's own "error:" says only that it failed. */
    static const char *const signs[] = {"undefined reference", "error:", "warning:", ""};
    if (!output) output = "";
    const char *line = NULL;
    for (size_t i = 0; !line; i++) line = strcasestr(output, signs[i]);
    while (line > output && line[-1] != '\n') line--;
    return g_strndup(line, strcspn(line, "\r\n"));
}
