#include "toolkit/base/staged_file.h"

#include <errno.h>
#include <stdio.h>

bool staged_file_write(const char *stage, const char *folder, const char *name, const char *bytes,
                       size_t length, GError **error) {
    g_autofree char *staged = g_build_filename(stage, name, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    FILE *file = fopen(staged, "wbe");
    const bool is_written = file && fwrite(bytes, 1, length, file) == length;
    return (file && fclose(file) == 0 && is_written) ||
           FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", path, g_strerror(errno));
}
