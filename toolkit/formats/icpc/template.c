#include "toolkit/formats/icpc/template.h"

#include "toolkit/base/json_value.h"
#include "toolkit/base/new_folder.h"
#include "toolkit/base/resource.h"
#include "toolkit/base/suggestion.h"

#define ASSETS "toolkit/formats/icpc/assets/new/"

/* A file with this ending goes at the end of the one without. */
#define MORE ".more"

static const char *const types[] = {"pass-fail", "scoring", "interactive", "multi-pass", NULL};

static void lay_over(FileSet *files, const char *layer) {
    g_autofree char *folder = g_strconcat(ASSETS, layer, "/", NULL);
    g_autoptr(FileSet) own = resource_files(folder);
    for (guint i = 0; i < own->len; i++) {
        const NamedFile *file = file_set_at(own, i);
        const bool is_more = g_str_has_suffix(file->name, MORE);
        g_autofree char *name =
            g_strndup(file->name, strlen(file->name) - (is_more ? strlen(MORE) : 0));
        GBytes *start = is_more ? file_set_find(files, name) : NULL;
        GString *text =
            g_string_new_len(bytes_start(start), start ? (gssize)g_bytes_get_size(start) : 0);
        g_string_append_len(text, bytes_start(file->bytes), (gssize)g_bytes_get_size(file->bytes));
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
        file_set_put(files, name, bytes);
    }
}

/* The problem is named after its folder. */
static GBytes *settings_for(const char *folder, const char *type) {
    g_autofree char *path = g_canonicalize_filename(folder, NULL),
                    *base = g_path_get_basename(path);
    g_autoptr(json_t) name = json_of_text(base);
    g_autofree char *quoted = json_dumps(name, JSON_ENCODE_ANY), *uuid = g_uuid_string_random();
    GString *text = g_string_new(NULL);
    g_string_printf(
        text,
        "problem_format_version: 2025-09\ntype: %s\nname: %s\nuuid: %s\nlicense: unknown\n"
        "limits:\n  time_limit: 1\n  memory: 256\n",
        type, quoted, uuid);
    return g_string_free_to_bytes(text);
}

bool icpc_template_write(const char *folder, const char *type, bool has_checker, GError **error) {
    static const char ignored[] = "build/\n";
    if (!g_strv_contains(types, type)) {
        g_autofree char *advice = suggestion_for(type, types);
        return FAIL(error, STATUS_UNABLE, "unknown type '%.40s'; %s", type, advice);
    }
    const bool is_scored = g_str_equal(type, "scoring"),
               is_batch = is_scored || g_str_equal(type, "pass-fail");
    g_autoptr(FileSet) files = file_set_new();
    lay_over(files, is_batch ? "pass-fail" : type);
    if (is_batch && has_checker) lay_over(files, "checker");
    if (is_scored) lay_over(files, "scoring");
    if (is_scored && has_checker) lay_over(files, "scoring-checker");
    g_autoptr(GBytes) settings = settings_for(folder, type),
                      ignore = g_bytes_new_static(ignored, strlen(ignored));
    file_set_add(files, "problem.yaml", settings);
    file_set_add(files, ".gitignore", ignore);
    return new_folder_write(folder, files, error);
}
