#include "cli/new/template.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/resource.h"
#include "base/scratch.h"
#include "base/staged_file.h"
#include "cli/new/spec_text.h"
#include "gen/spec/spec.h"

typedef struct {
    const char *stage, *folder;
} Site;

static bool write_file(Site site, const char *name, const char *bytes, size_t length,
                       GError **error) {
    g_autofree char *path = g_build_filename(site.stage, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", site.folder, g_strerror(errno));
    return staged_file_write(site.stage, site.folder, name, bytes, length, error);
}

static bool copy_resource(const char *resource, Site site, const char *name, GError **error) {
    size_t length = 0;
    const char *bytes = resource_bytes(resource, &length);
    return write_file(site, name, bytes, length, error);
}

static bool copy_resources(const char *root, Site site, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(root));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_auto(GStrv) names = g_str_has_suffix(path, "/") ? resource_list(path) : NULL;
        for (char **name = names; name && *name; name++)
            g_ptr_array_add(paths, g_strconcat(path, *name, NULL));
        if (!names && !copy_resource(path, site, path + strlen(root), error)) return false;
    }
    return true;
}

static bool write_adopted(const Adoption *adoption, Site site, GError **error) {
    for (guint i = 0; adoption && i < adoption->files->len; i++) {
        const AdoptedFile *file = adoption_file(adoption, i);
        if (!write_file(site, file->copy, g_bytes_get_data(file->bytes, NULL),
                        g_bytes_get_size(file->bytes), error))
            return false;
    }
    return true;
}

/* A hidden file that is there already, such as .gitignore, stays. */
static bool move_contents(const char *stage, const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(stage, 0, error);
    bool moved = listing != NULL;
    for (const char *name; moved && (name = g_dir_read_name(listing));) {
        g_autofree char *from = g_build_filename(stage, name, NULL);
        g_autofree char *to = g_build_filename(folder, name, NULL);
        moved = g_file_test(to, G_FILE_TEST_EXISTS) || rename(from, to) == 0 ||
                FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", to, g_strerror(errno));
    }
    return moved;
}

static bool fill(const char *folder, const char *root, const char *spec, const Adoption *adoption,
                 GError **error) {
    static const char ignored[] = "build/\n";
    g_autoptr(Scratch) stage = scratch_new(folder, error);
    if (!stage) return false;
    const Site site = {stage->path, folder};
    return copy_resources(root, site, error) &&
           copy_resource("docs/" SCHEMA_FILE, site, SCHEMA_FILE, error) &&
           write_file(site, SPEC_FILE, spec, strlen(spec), error) &&
           write_file(site, ".gitignore", ignored, strlen(ignored), error) &&
           write_adopted(adoption, site, error) && move_contents(site.stage, folder, error);
}

static bool check_vacant(const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (*name != '.')
            return FAIL(error, STATUS_UNABLE, "%s: this folder is not empty; name a new one",
                        folder);
    return listing != NULL;
}

bool template_write(const char *folder, const Variant *variant, const Adoption *adoption,
                    const Observer *observer, GError **error) {
    const bool existed = g_file_test(folder, G_FILE_TEST_EXISTS);
    if (existed && !check_vacant(folder, error)) return false;
    g_autofree char *root = g_strconcat("problems/", variant->name, "/", NULL);
    g_autofree char *resource = g_strconcat(root, SPEC_FILE, NULL);
    g_autofree char *spec =
        spec_text_adapt(resource_bytes(resource, NULL), folder, adoption, observer, error);
    if (!spec) return false;
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: cannot make: %s", folder, g_strerror(errno));
    interrupt_hold();
    const bool is_filled = fill(folder, root, spec, adoption, error);
    if (!is_filled && !existed) rmdir(folder);
    interrupt_release();
    return is_filled;
}
