#include "base/digest.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

GChecksum *digest_start(void) { return g_checksum_new(G_CHECKSUM_SHA256); }

void digest_add_text(GChecksum *sum, const char *text) {
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

void digest_add_number(GChecksum *sum, int64_t number) {
    char text[24];
    g_snprintf(text, sizeof text, "%" PRId64, number);
    digest_add_text(sum, text);
}

Digest digest_finish(GChecksum *sum) {
    Digest digest;
    g_strlcpy(digest.hex, g_checksum_get_string(sum), sizeof digest.hex);
    g_checksum_free(sum);
    return digest;
}

Digest digest_of_bytes(const void *bytes, size_t length) {
    GChecksum *sum = digest_start();
    g_checksum_update(sum, bytes, (gssize)length);
    return digest_finish(sum);
}

bool digest_of_file(const char *path, Digest *digest, GError **error) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return FAIL(error, STATUS_UNABLE, "%s: cannot open: %s", path, g_strerror(errno));
    GChecksum *sum = digest_start();
    guchar block[1 << 16];
    ssize_t count = 0;
    while ((count = read(file, block, sizeof block)) > 0) g_checksum_update(sum, block, count);
    const int cause = errno;
    close(file);
    *digest = digest_finish(sum);
    return count == 0 || FAIL(error, STATUS_UNABLE, "%s: cannot read: %s", path, g_strerror(cause));
}
