#include "toolkit/base/resource.h"

#include "toolkit/base/file_tree.h"

#include <gio/gio.h>
#include <stdlib.h>

/* Written by glib-compile-resources. */
GResource *embedded_get_resource(void);

const char *resource_bytes(const char *path, size_t *length) {
    g_autofree char *key = g_strconcat("/", path, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resource_lookup_data(embedded_get_resource(), key, 0, &error);
    g_assert_no_error(error);
    return g_bytes_get_data(bytes, length);
}

GStrv resource_list(const char *folder) {
    g_autofree char *key = g_strconcat("/", folder, NULL);
    GStrv names = g_resource_enumerate_children(embedded_get_resource(), key, 0, NULL);
    if (names) qsort(names, g_strv_length(names), sizeof *names, compare_listed_names);
    return names;
}

void resource_add_to(FileSet *files, const char *name, const char *path) {
    size_t length;
    const char *const text = resource_bytes(path, &length);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
    file_set_add(files, name, bytes);
}
