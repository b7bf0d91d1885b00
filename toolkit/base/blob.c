#include "toolkit/base/blob.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

/* A shorter file is cheaper to read than to map. */
enum { MAPPED_FROM_BYTES = 256 << 10 };

/* A copy goes to disk from this size on. */
enum { COPY_IN_MEMORY_BYTES = 16 << 20, LOAN_IN_MEMORY_BYTES = 64 << 20 };

typedef struct {
    void *start;
    size_t length;
    Descriptor file;
    Digest digest; /* empty until it is asked for */
    GArray *idle;  /* of Descriptor: sealed copies; NULL unless it is for lending */
} Mapping;

static GMutex lock;
static GHashTable *mappings; /* from a Mapping's start */

static void mapping_free(gpointer data) {
    Mapping *mapping = data;
    g_mutex_lock(&lock);
    g_hash_table_remove(mappings, mapping->start);
    g_mutex_unlock(&lock);
    for (guint i = 0; mapping->idle && i < mapping->idle->len; i++)
        close(g_array_index(mapping->idle, Descriptor, i));
    g_clear_pointer(&mapping->idle, g_array_unref);
    munmap(mapping->start, mapping->length);
    close(mapping->file);
    g_free(mapping);
}

/* NULL unless the blob is the whole of a mapping. */
static Mapping *mapping_of(GBytes *blob) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    Mapping *mapping =
        blob && mappings ? g_hash_table_lookup(mappings, g_bytes_get_data(blob, NULL)) : NULL;
    return mapping && mapping->length == g_bytes_get_size(blob) ? mapping : NULL;
}

static GBytes *map(Descriptor file, size_t length) {
    g_auto(Descriptor) own = fcntl(file, F_DUPFD_CLOEXEC, 0);
    void *start = own < 0 ? MAP_FAILED : mmap(NULL, length, PROT_READ, MAP_PRIVATE, own, 0);
    if (start == MAP_FAILED) return NULL;
    Mapping *mapping = g_new(Mapping, 1);
    *mapping = (Mapping){start, length, .file = g_steal_fd(&own)};
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!mappings) mappings = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(mappings, start, mapping);
    return g_bytes_new_with_free_func(start, length, mapping_free, mapping);
}

/* 0 for what is no ordinary file, which descriptor_read_at then refuses. */
static size_t length_of(Descriptor file, size_t most) {
    struct stat status;
    return fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? MIN((size_t)status.st_size, most)
                                                                : 0;
}

GBytes *blob_of_descriptor(Descriptor file, size_t most) {
    const size_t length = length_of(file, most);
    return length < MAPPED_FROM_BYTES ? descriptor_read_at(file, most, 0) : map(file, length);
}

GBytes *blob_of_file(const char *path, GError **error) {
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    g_auto(Descriptor) file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    GBytes *blob = file < 0 ? NULL : blob_of_descriptor(file, SIZE_MAX);
    if (!blob)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot read: %s", path,
                    errno == ESPIPE ? "it is not an ordinary file" : g_strerror(errno));
    return blob;
}

static bool copy_file(Descriptor from, size_t length, Descriptor to) {
    for (off_t done = 0; (size_t)done < length;) {
        const ssize_t count = sendfile(to, from, &done, length - (size_t)done);
        if (count == 0) errno = ENODATA;
        if (count <= 0) return false;
    }
    return lseek(to, 0, SEEK_SET) == 0;
}

GBytes *blob_copy_of_descriptor(Descriptor file, size_t most) {
    const size_t length = length_of(file, most);
    if (length < COPY_IN_MEMORY_BYTES) return descriptor_read_at(file, most, 0);
    g_auto(Descriptor) copy = disk_file_new();
    return copy >= 0 && copy_file(file, length, copy) ? map(copy, length) : NULL;
}

bool blob_write(GBytes *blob, Descriptor file) {
    const Mapping *mapping = mapping_of(blob);
    if (mapping) return copy_file(mapping->file, mapping->length, file);
    return descriptor_write_at(file, g_bytes_get_data(blob, NULL), g_bytes_get_size(blob), 0);
}

bool blob_save(GBytes *blob, const char *path, GError **error) {
    /* The blob may be a mapping of the old file. */
    unlink(path);
    g_auto(Descriptor) file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return (file >= 0 && blob_write(blob, file) && close(g_steal_fd(&file)) == 0) ||
           FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", path, g_strerror(errno));
}

Digest blob_digest(GBytes *blob) {
    Mapping *mapping = mapping_of(blob);
    if (!mapping) return digest_fast(blob);
    g_mutex_lock(&lock);
    Digest digest = mapping->digest;
    g_mutex_unlock(&lock);
    if (*digest.hex) return digest;
    /* One that cannot be read equals no other. */
    if (!digest_fast_of_start(mapping->file, mapping->length, &digest))
        g_snprintf(digest.hex, sizeof digest.hex, "%08x%08x", g_random_int(), g_random_int());
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    return mapping->digest = digest;
}

/* ---- Lending */

static Descriptor sealed_copy(GBytes *blob) {
    const Mapping *mapping = mapping_of(blob);
    return mapping ? memory_file_sealed_copy(mapping->file, mapping->length)
                   : memory_file_sealed(blob);
}

GBytes *blob_for_lending(GBytes *blob) {
    g_assert(g_bytes_get_size(blob) > 0);
    g_auto(Descriptor) first = sealed_copy(blob);
    GBytes *lendable = first < 0 ? NULL : map(first, g_bytes_get_size(blob));
    if (!lendable) return NULL;
    mapping_of(lendable)->idle = g_array_new(FALSE, FALSE, sizeof(Descriptor));
    blob_return(lendable, g_steal_fd(&first));
    return lendable;
}

/* Undoes what the last borrower could do to it: its mode, and its descriptor's offset and flags. */
static Descriptor open_afresh(Descriptor copy) {
    g_auto(Descriptor) used = copy;
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", used);
    return fchmod(used, 0777) == 0 ? open(path, O_RDONLY | O_CLOEXEC) : -1;
}

Descriptor blob_borrow(GBytes *blob) {
    const Mapping *mapping = mapping_of(blob);
    if (mapping && !mapping->idle && mapping->length >= LOAN_IN_MEMORY_BYTES) {
        g_auto(Descriptor) copy = disk_file_new();
        return copy >= 0 && blob_write(blob, copy) ? open_afresh(g_steal_fd(&copy)) : -1;
    }
    Descriptor idle = -1;
    g_mutex_lock(&lock);
    if (mapping && mapping->idle && mapping->idle->len > 0) {
        idle = g_array_index(mapping->idle, Descriptor, mapping->idle->len - 1);
        g_array_set_size(mapping->idle, mapping->idle->len - 1);
    }
    g_mutex_unlock(&lock);
    return idle >= 0 ? open_afresh(idle) : sealed_copy(blob);
}

void blob_return(GBytes *blob, Descriptor copy) {
    if (copy < 0) return;
    const Mapping *mapping = mapping_of(blob);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (mapping && mapping->idle) g_array_append_val(mapping->idle, copy);
    else close(copy);
}
