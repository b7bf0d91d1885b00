#include "toolkit/base/file_tree.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static FTS *open_tree(const char *root, int options) {
    char *const roots[] = {(char *)root, NULL};
    return fts_open(roots, FTS_PHYSICAL | FTS_NOCHDIR | options, NULL);
}

int compare_listed_names(gconstpointer a, gconstpointer b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *file_tree_list(const char *folder, GError **error) {
    /* Ending in "/." makes a link to a folder that folder, and anything else an error. */
    g_autofree char *root = g_build_filename(folder, ".", NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const size_t prefix = strlen(root) + 1;
    FTS *tree = open_tree(root, FTS_NOSTAT);
    if (!tree) g_error("%s: %s", folder, g_strerror(errno));
    for (const FTSENT *entry; paths && (entry = fts_read(tree));) {
        const int kind = entry->fts_info;
        const char *relative = entry->fts_level > 0 ? entry->fts_path + prefix : "";
        if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS) {
            g_autofree char *path = g_build_filename(folder, relative, NULL);
            g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot list: %s", path,
                        g_strerror(entry->fts_errno));
            g_clear_pointer(&paths, g_ptr_array_unref);
        } else if (entry->fts_level > 0 && kind != FTS_D && kind != FTS_DP) {
            g_ptr_array_add(paths, g_strdup(relative));
        }
    }
    fts_close(tree);
    if (paths) g_ptr_array_sort(paths, compare_listed_names);
    return g_steal_pointer(&paths);
}

bool is_plain_file(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_hidden_path(const char *relative_path) {
    return relative_path[0] == '.' || strstr(relative_path, "/.");
}

bool file_tree_remove(const char *path) {
    FTS *tree = open_tree(path, 0);
    if (!tree) return false;
    for (const FTSENT *entry; (entry = fts_read(tree));) {
        if (entry->fts_info == FTS_D) chmod(entry->fts_path, S_IRWXU);
        else if (unlink(entry->fts_path) != 0) rmdir(entry->fts_path);
    }
    fts_close(tree);
    struct stat status;
    return lstat(path, &status) != 0;
}

bool lies_in(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (length == 1 || !path[length] || path[length] == '/');
}

bool lies_in_real_folder(const char *real_path, const char *folder) {
    g_autofree char *real_folder = folder ? realpath(folder, NULL) : NULL;
    return real_folder && lies_in(real_path, real_folder);
}
