#include "toolkit/base/unnamed_file.h"

#include <errno.h>

#include "toolkit/base/scratch.h"

FILE *unnamed_file_new(GError **error) {
    g_autoptr(Scratch) scratch = scratch_new(NULL, error);
    if (!scratch) return NULL;
    g_autofree char *path = scratch_path(scratch, "file");
    FILE *file = fopen(path, "w+e");
    if (!file)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot make a temporary file: %s",
                    g_get_tmp_dir(), g_strerror(errno));
    return file;
}
