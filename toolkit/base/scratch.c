#include "toolkit/base/scratch.h"

#include <errno.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/interrupt.h"

enum { REMOVAL_ATTEMPTS = 100 };

/* After an interrupt, other threads may still be adding files. */
static void remove_folder(gpointer scratch) {
    for (int i = 0; i < REMOVAL_ATTEMPTS; i++)
        if (file_tree_remove(((const Scratch *)scratch)->path)) return;
}

Scratch *scratch_new(const char *parent, GError **error) {
    g_autofree char *folder = g_canonicalize_filename(parent ? parent : g_get_tmp_dir(), NULL);
    g_autofree char *path =
        g_build_filename(folder, parent ? ".pushkit-XXXXXX" : "pushkit-XXXXXX", NULL);
    Scratch *scratch = NULL;
    interrupt_hold();
    if (g_mkdtemp(path)) {
        scratch = g_new(Scratch, 1);
        scratch->path = g_steal_pointer(&path);
        interrupt_watch(remove_folder, scratch);
    } else {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot make a temporary folder: %s",
                    folder, g_strerror(errno));
    }
    interrupt_release();
    return scratch;
}

void scratch_free(Scratch *scratch) {
    if (!scratch) return;
    file_tree_remove(scratch->path);
    interrupt_forget(scratch);
    g_free(scratch->path);
    g_free(scratch);
}

char *scratch_path(const Scratch *scratch, const char *name) {
    return g_build_filename(scratch->path, name, NULL);
}
