#include "toolkit/run/language/go_module.h"

/* Gives whether there are other packages. */
static bool keep_main_package(Sources *sources) {
    g_autofree char *main_folder = g_path_get_dirname(sources->compiled[0]);
    bool has_others = false;
    GStrv kept = sources->compiled + 1;
    for (GStrv name = kept; *name; name++) {
        g_autofree char *folder = g_path_get_dirname(*name);
        const bool is_own = g_str_equal(folder, main_folder);
        has_others = has_others || !is_own;
        if (is_own) *kept++ = *name;
        else g_free(*name);
    }
    *kept = NULL;
    return has_others;
}

/* `go mod init` names its author's release, in words that an older one may not even parse. */
static GBytes *without_exact_release(GBytes *settings) {
    g_autofree char *text = g_strndup(bytes_start(settings), g_bytes_get_size(settings));
    g_autoptr(GRegex) release = g_regex_new("^\\h*go\\h+\\d+\\.\\d+\\K\\S*|^\\h*toolchain\\h.*",
                                            G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    char *plain = g_regex_replace_literal(release, text, -1, 0, "", 0, NULL);
    return plain ? g_bytes_new_take(plain, strlen(plain)) : g_bytes_ref(settings);
}

void go_module_arrange(Sources *sources) {
    if (!sources->compiled[0]) return;
    const bool has_packages = keep_main_package(sources);
    for (guint i = sources->files->len; i-- > 0;) {
        NamedFile *file = sources->files->pdata[i];
        if (!g_str_equal(file->name, "go.mod")) continue;
        if (!has_packages) {
            g_ptr_array_remove_index(sources->files, i);
            continue;
        }
        g_autoptr(GBytes) given = file->bytes;
        file->bytes = without_exact_release(given);
    }
}
