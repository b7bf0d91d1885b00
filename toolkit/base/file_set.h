/* Named files held in memory: what goes into a sandbox, and what comes out of it. */
#ifndef TOOLKIT_BASE_FILE_SET_H
#define TOOLKIT_BASE_FILE_SET_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

enum { KIBIBYTE = 1 << 10, MEBIBYTE = 1 << 20 };

typedef struct {
    char *name; /* a relative path; one that ends in '/' is an empty folder */
    GBytes *bytes;
} NamedFile;

/* A GPtrArray of NamedFile that frees its elements. */
typedef GPtrArray FileSet;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileSet, g_ptr_array_unref)

FileSet *file_set_new(void);

/* Takes a reference of its own to `bytes`, which is NULL for a folder. */
void file_set_add(FileSet *set, const char *name, GBytes *bytes);

/* The same, but it replaces a file of that name. */
void file_set_put(FileSet *set, const char *name, GBytes *bytes);

static inline const NamedFile *file_set_at(const FileSet *set, guint index) {
    return g_ptr_array_index(set, index);
}

/* NULL if there is no such file. The set keeps the reference. */
GBytes *file_set_find(const FileSet *set, const char *name);

/* Writes each file under `folder`, readable and executable. */
bool file_set_write(const FileSet *set, const char *folder, GError **error);

/* The bytes themselves; "" if there are none, or for NULL. They do not end in a NUL. */
static inline const char *bytes_start(GBytes *bytes) {
    return bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
}

/* Reads at most `most` bytes from the start of a file. */
GBytes *bytes_of_file(const char *path, size_t most, GError **error);

#endif
