#include "toolkit/base/digest.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <link.h>
#include <unistd.h>
#include <xxhash.h>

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

void digest_add_words(GChecksum *sum, const char *const *words) {
    digest_add_number(sum, words ? g_strv_length((GStrv)words) : 0);
    for (; words && *words; words++) digest_add_text(sum, *words);
}

static Digest spell(XXH128_hash_t hash) {
    Digest digest;
    g_snprintf(digest.hex, sizeof digest.hex, "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
    return digest;
}

Digest digest_fast(GBytes *bytes) {
    if (!bytes) return (Digest){"none"};
    return spell(XXH3_128bits(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

bool digest_fast_of_file(int file, Digest *digest) {
    return digest_fast_of_start(file, SIZE_MAX, digest);
}

bool digest_fast_of_start(int file, size_t most, Digest *digest) {
    XXH3_state_t *state = XXH3_createState();
    XXH3_128bits_reset(state);
    char block[1 << 16];
    ssize_t count = 0;
    for (off_t at = 0; (count = pread(file, block, MIN(sizeof block, most - (size_t)at), at)) > 0;
         at += count)
        XXH3_128bits_update(state, block, (size_t)count);
    *digest = spell(XXH3_128bits_digest(state));
    XXH3_freeState(state);
    return count == 0;
}

/* The notes hold the build ID, the linker's digest of the executable, which comes first. */
static int add_notes(struct dl_phdr_info *object, G_GNUC_UNUSED size_t size, void *sum) {
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
        const guchar *bytes = (const guchar *)(object->dlpi_addr + segment->p_vaddr);
        if (segment->p_type == PT_NOTE) g_checksum_update(sum, bytes, (gssize)segment->p_memsz);
    }
    return 1;
}

void digest_add_build(GChecksum *sum) {
    digest_add_text(sum, PUSHKIT_VERSION);
    dl_iterate_phdr(add_notes, sum);
}
