#include "toolkit/base/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

bool descriptor_write_at(Descriptor file, const void *bytes, size_t length, off_t offset) {
    for (size_t done = 0; done < length;) {
        const ssize_t count =
            pwrite(file, (const char *)bytes + done, length - done, offset + (off_t)done);
        if (count < 0) return false;
        done += (size_t)count;
    }
    return true;
}

GBytes *descriptor_read_at(Descriptor file, size_t most, off_t offset) {
    struct stat status;
    if (fstat(file, &status) != 0) return NULL;
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
        return NULL;
    }
    const size_t length = MIN(most, (size_t)MAX(status.st_size - offset, 0));
    /* One more, so that even no bytes have an address. */
    g_autofree char *bytes = length > FILE_MAX_BYTES ? NULL : g_try_malloc(length + 1);
    if (!bytes) {
        errno = length > FILE_MAX_BYTES ? EFBIG : ENOMEM;
        return NULL;
    }
    size_t done = 0;
    for (ssize_t count = 1; done < length && count > 0; done += (size_t)count) {
        count = pread(file, bytes + done, length - done, offset + (off_t)done);
        if (count < 0) return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&bytes), done);
}

Descriptor memory_file_new(void) {
    return memfd_create("pushkit", MFD_CLOEXEC | MFD_ALLOW_SEALING);
}

Descriptor disk_file_new(void) {
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "pushkit-XXXXXX", NULL);
    const Descriptor file = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);
    if (file >= 0) unlink(path);
    return file;
}

FILE *unnamed_file_new(GError **error) {
    g_auto(Descriptor) file = disk_file_new();
    FILE *stream = file < 0 ? NULL : fdopen(file, "w+");
    if (stream) g_steal_fd(&file);
    else
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot make a temporary file: %s",
                    g_get_tmp_dir(), g_strerror(errno));
    return stream;
}

static Descriptor sealed(Descriptor file, bool is_filled) {
    if (is_filled &&
        fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) == 0)
        return file;
    close(file);
    return -1;
}

Descriptor memory_file_sealed(GBytes *bytes) {
    size_t length = 0;
    const void *data = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    const Descriptor file = memory_file_new();
    return file < 0 ? -1 : sealed(file, descriptor_write_at(file, data, length, 0));
}

Descriptor memory_file_sealed_copy(Descriptor original, size_t length) {
    const Descriptor file = memory_file_new();
    if (file < 0) return -1;
    ssize_t count = 1;
    for (off_t done = 0; (size_t)done < length && count > 0;)
        count = sendfile(file, original, &done, length - (size_t)done);
    return sealed(file, count >= 0 && lseek(file, 0, SEEK_SET) == 0);
}
