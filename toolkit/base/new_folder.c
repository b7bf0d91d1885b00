#include "toolkit/base/new_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/interrupt.h"
#include "toolkit/base/resource.h"
#include "toolkit/base/scratch.h"

/* The problem's name within a scratch folder, once all its files are written. */
#define WHOLE_NAME "whole-problem"
#define NOT_EMPTY "%s: this folder is not empty; name a new one"

FileSet *resource_files(const char *folder) {
    FileSet *files = file_set_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(folder));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_auto(GStrv) names = g_str_has_suffix(path, "/") ? resource_list(path) : NULL;
        for (char **name = names; name && *name; name++)
            g_ptr_array_add(paths, g_strconcat(path, *name, NULL));
        if (names) continue;
        size_t length = 0;
        const char *start = resource_bytes(path, &length);
        g_autoptr(GBytes) bytes = g_bytes_new_static(start, length);
        file_set_add(files, path + strlen(folder), bytes);
    }
    return files;
}

/* `folder` is what messages call the stage. */
static bool write_files(const FileSet *files, const char *stage, const char *folder,
                        GError **error) {
    for (guint i = 0; i < files->len; i++) {
        const NamedFile *file = file_set_at(files, i);
        g_autofree char *path = g_build_filename(stage, file->name, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        if (g_mkdir_with_parents(parent, 0777) != 0)
            return FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", folder, g_strerror(errno));
        if (!staged_file_write(stage, folder, file->name, bytes_start(file->bytes),
                               g_bytes_get_size(file->bytes), error))
            return false;
    }
    return true;
}

/* Gives the path of the whole problem, within `scratch`. */
static char *stage_problem(const char *folder, const FileSet *files, const Scratch *scratch,
                           GError **error) {
    g_autofree char *partial = scratch_path(scratch, "partial-problem");
    g_autofree char *whole = scratch_path(scratch, WHOLE_NAME);
    const bool is_whole =
        write_files(files, partial, folder, error) &&
        (rename(partial, whole) == 0 ||
         FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", folder, g_strerror(errno)));
    return is_whole ? g_steal_pointer(&whole) : NULL;
}

/* One rename makes it, and fails if another run was first. */
static bool make_new_folder(const char *folder, const FileSet *files, GError **error) {
    g_autofree char *path = g_canonicalize_filename(folder, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(Scratch) scratch =
        g_mkdir_with_parents(parent, 0777) == 0 ? scratch_new(parent, NULL) : NULL;
    if (!scratch)
        return FAIL(error, STATUS_UNABLE, "%s: cannot make: %s", folder, g_strerror(errno));
    g_autofree char *whole = stage_problem(folder, files, scratch, error);
    if (!whole) return false;
    if (rename(whole, path) == 0) return true;
    if (errno == ENOTEMPTY || errno == EEXIST) return FAIL(error, STATUS_UNABLE, NOT_EMPTY, folder);
    return FAIL(error, STATUS_UNABLE, "%s: cannot make: %s", folder, g_strerror(errno));
}

/* A file that is there already, such as .gitignore, stays. */
static bool move_contents(const char *stage, const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(stage, 0, error);
    bool moved = listing != NULL;
    interrupt_hold();
    for (const char *name; moved && (name = g_dir_read_name(listing));) {
        g_autofree char *from = g_build_filename(stage, name, NULL);
        g_autofree char *to = g_build_filename(folder, name, NULL);
        moved = g_file_test(to, G_FILE_TEST_EXISTS) || rename(from, to) == 0 ||
                FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", to, g_strerror(errno));
    }
    interrupt_release();
    return moved;
}

/* A run that was killed while it moved its files in has left the others in its scratch folder. */
static bool check_vacant(const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    bool is_vacant = true;
    if (!listing) return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *scratch = g_build_filename(folder, name, NULL);
        g_autofree char *whole = g_build_filename(scratch, WHOLE_NAME, NULL);
        is_vacant = is_vacant && *name == '.';
        if (!g_str_has_prefix(name, ".pushkit-") || !g_file_test(whole, G_FILE_TEST_IS_DIR))
            continue;
        if (!move_contents(whole, folder, error)) return false;
        file_tree_remove(scratch);
        return FAIL(error, STATUS_UNABLE,
                    "%s: an earlier pushkit new was killed here, and its problem has now been "
                    "completed; use that, or name a new folder",
                    folder);
    }
    return is_vacant || FAIL(error, STATUS_UNABLE, NOT_EMPTY, folder);
}

/* It cannot be replaced, as it may be someone's working folder. */
static bool fill_folder(const char *folder, const FileSet *files, GError **error) {
    g_auto(Descriptor) lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0) flock(lock, LOCK_EX);
    if (!check_vacant(folder, error)) return false;
    g_autoptr(Scratch) scratch = scratch_new(folder, error);
    g_autofree char *whole = scratch ? stage_problem(folder, files, scratch, error) : NULL;
    return whole && move_contents(whole, folder, error);
}

bool new_folder_write(const char *folder, const FileSet *files, GError **error) {
    return g_file_test(folder, G_FILE_TEST_EXISTS) ? fill_folder(folder, files, error)
                                                   : make_new_folder(folder, files, error);
}
