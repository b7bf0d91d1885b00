#include "toolkit/base/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/interrupt.h"

enum { REMOVAL_ATTEMPTS = 100 };

/* After an interrupt, other threads may still be adding files. */
static void remove_folder(gpointer scratch) {
    for (int i = 0; i < REMOVAL_ATTEMPTS; i++)
        if (file_tree_remove(((const Scratch *)scratch)->path)) return;
}

/* A folder gets this ending once its maker has locked it. So one that has it, and that nobody
 * holds, was left by a run that was killed. */
#define LOCKED_ENDING ".scratch"

static void sweep(const char *folder) {
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names));) {
        if (!g_str_has_suffix(name, LOCKED_ENDING) ||
            !g_pattern_match_simple("pushkit-??????" LOCKED_ENDING, name + (*name == '.')))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_auto(Descriptor) left = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        struct stat status;
        if (left >= 0 && fstat(left, &status) == 0 && status.st_uid == geteuid() &&
            flock(left, LOCK_EX | LOCK_NB) == 0)
            file_tree_remove(path);
    }
}

void scratch_sweep(void) {
    static atomic_bool has_swept;
    if (!atomic_exchange(&has_swept, true)) sweep(g_get_tmp_dir());
}

/* Where the file system has no locks, the folder keeps its first name and is never swept. */
static void lock(Scratch *scratch) {
    g_autofree char *locked = g_strconcat(scratch->path, LOCKED_ENDING, NULL);
    scratch->lock = open(scratch->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(scratch->lock, LOCK_EX | LOCK_NB) != 0 || rename(scratch->path, locked) != 0) return;
    g_free(scratch->path);
    scratch->path = g_steal_pointer(&locked);
}

Scratch *scratch_new(const char *parent, GError **error) {
    g_autofree char *folder = g_canonicalize_filename(parent ? parent : g_get_tmp_dir(), NULL);
    g_autofree char *path =
        g_build_filename(folder, parent ? ".pushkit-XXXXXX" : "pushkit-XXXXXX", NULL);
    Scratch *scratch = NULL;
    if (parent) sweep(folder);
    else scratch_sweep();
    interrupt_hold();
    if (g_mkdtemp(path)) {
        scratch = g_new(Scratch, 1);
        scratch->path = g_steal_pointer(&path);
        lock(scratch);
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
    if (scratch->lock >= 0) close(scratch->lock);
    g_free(scratch->path);
    g_free(scratch);
}

char *scratch_path(const Scratch *scratch, const char *name) {
    return g_build_filename(scratch->path, name, NULL);
}

bool staged_file_write(const char *stage, const char *folder, const char *name, const char *bytes,
                       size_t length, GError **error) {
    g_autofree char *staged = g_build_filename(stage, name, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    FILE *file = fopen(staged, "wbe");
    const bool is_written = file && fwrite(bytes, 1, length, file) == length;
    return (file && fclose(file) == 0 && is_written) ||
           FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", path, g_strerror(errno));
}
