#include "toolkit/base/file_set.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "toolkit/base/descriptor.h"

static void named_file_free(gpointer data) {
    NamedFile *file = data;
    g_free(file->name);
    g_clear_pointer(&file->bytes, g_bytes_unref);
    g_free(file);
}

FileSet *file_set_new(void) { return g_ptr_array_new_with_free_func(named_file_free); }

void file_set_add(FileSet *set, const char *name, GBytes *bytes) {
    NamedFile *file = g_new(NamedFile, 1);
    *file = (NamedFile){g_strdup(name), bytes ? g_bytes_ref(bytes) : NULL};
    g_ptr_array_add(set, file);
}

void file_set_put(FileSet *set, const char *name, GBytes *bytes) {
    file_set_add(set, name, bytes);
    for (guint i = 0; i + 1 < set->len; i++) {
        if (!g_str_equal(file_set_at(set, i)->name, name)) continue;
        g_ptr_array_remove_index(set, i);
        return;
    }
}

GBytes *file_set_find(const FileSet *set, const char *name) {
    for (guint i = 0; set && i < set->len; i++)
        if (g_str_equal(file_set_at(set, i)->name, name)) return file_set_at(set, i)->bytes;
    return NULL;
}

bool file_set_write(const FileSet *set, const char *folder, GError **error) {
    for (guint i = 0; i < set->len; i++) {
        const NamedFile *file = file_set_at(set, i);
        g_autofree char *path = g_build_filename(folder, file->name, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        if (g_mkdir_with_parents(parent, 0700) != 0)
            return FAIL(error, STATUS_UNABLE, "%s: cannot make: %s", parent, g_strerror(errno));
        if (!file->bytes) continue;
        size_t length = 0;
        const char *bytes = g_bytes_get_data(file->bytes, &length);
        unlink(path); /* GLib 2.74 would keep the tail of a longer file */
        if (!g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0700,
                                      error))
            return false;
    }
    return true;
}

GBytes *bytes_of_file(const char *path, size_t most, GError **error) {
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    g_auto(Descriptor) file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    GBytes *bytes = file < 0 ? NULL : descriptor_read_at(file, most, 0);
    if (!bytes)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot read: %s", path,
                    errno == ESPIPE ? "it is not an ordinary file" : g_strerror(errno));
    return bytes;
}
