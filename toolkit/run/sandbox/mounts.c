#include "toolkit/run/sandbox/mounts.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "toolkit/base/file_set.h"
#include "toolkit/base/file_tree.h"

/* An executable's build ID, the linker's digest of all of it, lies within its first page. */
enum { TOOL_START_BYTES = 16 << 10 };

/* Not all of /usr: people keep their own work in /usr/src and /usr/local/share. */
static const char system_paths[] =
    "{/{bin,lib,lib64},/usr/{,local/}{bin,include,lib,lib64,libexec},"
    "/etc/{alternatives,ld.so.cache}}";

static void add_matches(Mounts *visible, const char *pattern) {
    glob_t found = {0};
    glob(pattern, GLOB_BRACE, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (access(found.gl_pathv[i], F_OK) == 0)
            g_ptr_array_add(visible, g_canonicalize_filename(found.gl_pathv[i], NULL));
    globfree(&found);
}

Mounts *mounts_new(const char *const *mounts) {
    Mounts *visible = g_ptr_array_new_with_free_func(g_free);
    add_matches(visible, system_paths);
    for (; mounts && *mounts; mounts++) add_matches(visible, *mounts);
    return visible;
}

bool mounts_hold(const Mounts *visible, const char *path) {
    for (guint i = 0; i < visible->len; i++)
        if (lies_in(path, visible->pdata[i])) return true;
    return false;
}

Mounts *mounts_resolved(const Mounts *visible) {
    Mounts *resolved = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < visible->len; i++) {
        char *real = realpath(visible->pdata[i], NULL);
        if (real) g_ptr_array_add(resolved, real);
    }
    return resolved;
}

bool mounts_show(const Mounts *visible, const char *path) {
    g_autofree char *real = realpath(path, NULL);
    g_autoptr(Mounts) resolved = mounts_resolved(visible);
    return real && mounts_hold(resolved, real);
}

static bool is_tool(const char *path) {
    return access(path, X_OK) == 0 && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* A link keeps its name where it can, since clang++ and clang are one file. */
static char *path_inside(const Mounts *visible, const char *path) {
    if (!mounts_show(visible, path)) return NULL;
    return mounts_hold(visible, path) ? g_strdup(path) : realpath(path, NULL);
}

static char *search_path(const Mounts *visible, const char *name, GError **error) {
    const char *search = g_getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(search ? search : "/usr/local/bin:/usr/bin:/bin", ":", -1);
    g_autofree char *hidden = NULL;
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);
        if (!g_path_is_absolute(path) || !is_tool(path)) continue;
        char *inside = path_inside(visible, path);
        if (inside) return inside;
        if (!hidden) hidden = g_steal_pointer(&path);
    }
    if (hidden)
        g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT,
                    "%s is outside the sandbox; add its installation to the language's mounts",
                    hidden);
    else
        g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT,
                    "%s is not on PATH; install it, or name another in the table of languages",
                    name);
    return NULL;
}

char *mounts_find_tool(Mounts *visible, const char *name, GError **error) {
    if (!strchr(name, '/')) return search_path(visible, name, error);
    if (!g_path_is_absolute(name)) return g_strdup(name);
    if (!is_tool(name)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT,
                    "%s is no program; install it, or name another in the table of languages",
                    name);
        return NULL;
    }
    char *inside = path_inside(visible, name);
    if (inside) return inside;
    g_ptr_array_add(visible, realpath(name, NULL));
    return realpath(name, NULL);
}

/* A compiler is megabytes long, and hashing it would be most of a run that the cache answers. */
static bool sum_file(GChecksum *sum, const char *path, GError **error) {
    struct stat status;
    if (!g_path_is_absolute(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    g_autoptr(GBytes) start = bytes_of_file(path, TOOL_START_BYTES, error);
    if (!start) return false;
    digest_add_text(sum, digest_fast(start).hex);
    if (status.st_size <= TOOL_START_BYTES) return true;
    digest_add_number(sum, status.st_size);
    digest_add_number(sum, status.st_mtim.tv_sec);
    digest_add_number(sum, status.st_mtim.tv_nsec);
    return true;
}

bool mounts_sum_command(Mounts *visible, const char *const *command, GChecksum *sum,
                        GError **error) {
    g_autofree char *tool = mounts_find_tool(visible, command[0], error);
    if (!tool) return false;
    for (const char *const *word = command; *word; word++)
        if (!sum_file(sum, word == command ? tool : *word, error)) return false;
    return true;
}
