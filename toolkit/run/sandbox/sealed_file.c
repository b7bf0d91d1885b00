#include "toolkit/run/sandbox/sealed_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

typedef struct {
    void *start;
    size_t length;
    Descriptor first; /* the source of further copies */
    GArray *idle;     /* of Descriptor */
} Mapping;

static GMutex lock;
static GHashTable *mappings; /* from a Mapping's start */

static void mapping_free(gpointer data) {
    Mapping *mapping = data;
    g_mutex_lock(&lock);
    g_hash_table_remove(mappings, mapping->start);
    g_mutex_unlock(&lock);
    for (guint i = 0; i < mapping->idle->len; i++)
        close(g_array_index(mapping->idle, Descriptor, i));
    g_array_unref(mapping->idle);
    munmap(mapping->start, mapping->length);
    close(mapping->first);
    g_free(mapping);
}

GBytes *sealed_file_map(Descriptor file, size_t length, Digest *digest) {
    const Descriptor first = memory_file_sealed_copy(file, length);
    if (first < 0) return NULL;
    void *start = digest_fast_of_file(first, digest)
                      ? mmap(NULL, length, PROT_READ, MAP_PRIVATE, first, 0)
                      : MAP_FAILED;
    if (start == MAP_FAILED) {
        close(first);
        return NULL;
    }
    Mapping *mapping = g_new(Mapping, 1);
    *mapping = (Mapping){start, length, first, g_array_new(FALSE, FALSE, sizeof(Descriptor))};
    const Descriptor to_lend = fcntl(first, F_DUPFD_CLOEXEC, 0);
    if (to_lend >= 0) g_array_append_val(mapping->idle, to_lend);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!mappings) mappings = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(mappings, start, mapping);
    return g_bytes_new_with_free_func(start, length, mapping_free, mapping);
}

/* Call it with the lock held. */
static Mapping *mapping_of(GBytes *bytes) {
    Mapping *mapping =
        bytes && mappings ? g_hash_table_lookup(mappings, g_bytes_get_data(bytes, NULL)) : NULL;
    return mapping && mapping->length == g_bytes_get_size(bytes) ? mapping : NULL;
}

/* Undoes what the last borrower could do to it: its mode, and its descriptor's offset and flags. */
static Descriptor open_afresh(Descriptor copy) {
    g_auto(Descriptor) used = copy;
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", used);
    return fchmod(used, 0777) == 0 ? open(path, O_RDONLY | O_CLOEXEC) : -1;
}

Descriptor sealed_file_borrow(GBytes *bytes) {
    Descriptor idle = -1;
    g_mutex_lock(&lock);
    const Mapping *mapping = mapping_of(bytes);
    if (mapping && mapping->idle->len > 0) {
        idle = g_array_index(mapping->idle, Descriptor, mapping->idle->len - 1);
        g_array_set_size(mapping->idle, mapping->idle->len - 1);
    }
    g_mutex_unlock(&lock);
    if (idle >= 0) return open_afresh(idle);
    return mapping ? memory_file_sealed_copy(mapping->first, mapping->length)
                   : memory_file_sealed(bytes);
}

void sealed_file_return(GBytes *bytes, Descriptor copy) {
    if (copy < 0) return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    const Mapping *mapping = mapping_of(bytes);
    if (mapping) g_array_append_val(mapping->idle, copy);
    else close(copy);
}
