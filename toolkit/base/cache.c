#include "toolkit/base/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/base/file_set.h"
#include "toolkit/base/file_tree.h"

/* Trimming leaves one part in this many free, and is due again when that part has been written. */
enum { FREE_PART = 8 };

/* The unit of st_blocks, and the least that a file takes on most file systems. */
enum { BLOCK_BYTES = 512, FILE_BYTES = 4096 };

/* An entry is its bytes and then their hash, which shows damage such as a crash leaves. It need not
 * show forgery: whoever can write here can as well write the hash. */
typedef Digest Seal;

typedef struct {
    char *path;
    int64_t size, used_ns;
    bool is_kept;
} CacheFile;

char *cache_path(const char *kind, const Digest *key) {
    return g_build_filename(g_get_user_cache_dir(), "pushkit", kind, key->hex, NULL);
}

void cache_touch(const char *path) { utimensat(AT_FDCWD, path, NULL, 0); }

void cache_warn_unwritable(const char *path, const Observer *observer) {
    static atomic_bool has_warned;
    const char *cause = g_strerror(errno);
    if (atomic_exchange(&has_warned, true)) return;
    g_autofree char *folder = g_path_get_dirname(path);
    observer_warn(observer, "%s: cannot write the cache: %s; set XDG_CACHE_HOME, or use --no-cache",
                  folder, cause);
}

static int64_t read_limit(const Observer *observer) {
    const char *text = g_getenv("PUSHKIT_CACHE_MIB");
    gint64 mib = CACHE_DEFAULT_MIB;
    if (text && !g_ascii_string_to_signed(text, 10, 1, G_MAXINT, &mib, NULL))
        observer_warn(observer,
                      "PUSHKIT_CACHE_MIB takes a whole number above 0, not '%s'; using %d", text,
                      CACHE_DEFAULT_MIB);
    return mib << 20;
}

static int compare_by_use(gconstpointer a, gconstpointer b) {
    const int64_t first = ((const CacheFile *)a)->used_ns, second = ((const CacheFile *)b)->used_ns;
    return (first < second) - (first > second);
}

/* Marks, of the files whose paths start so, those that were used last, as far as they fit. Gives
 * the room that they take. */
static int64_t keep_latest(GArray *files, const char *prefix, int64_t room) {
    int64_t taken = 0;
    for (guint i = 0; i < files->len; i++) {
        CacheFile *file = &g_array_index(files, CacheFile, i);
        if (file->is_kept || !g_str_has_prefix(file->path, prefix) || taken + file->size > room)
            continue;
        file->is_kept = true;
        taken += file->size;
    }
    return taken;
}

/* Verdicts have the first claim on half of the room. They are small, and the compiled programs of
 * one large contest would otherwise push out the verdicts of its own first submissions. */
static void trim(int64_t room) {
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "pushkit", NULL);
    g_autoptr(GPtrArray) names = file_tree_list(folder, NULL);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(CacheFile));
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        struct stat status;
        /* Only what has a key in its name is ours. */
        const char *name = strrchr(path, '/') + 1;
        if (strspn(name, "0123456789abcdef") != sizeof(Digest) - 1 || lstat(path, &status) != 0)
            continue;
        const CacheFile file = {
            g_steal_pointer(&path), MAX(status.st_size, status.st_blocks * BLOCK_BYTES),
            status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec, false};
        g_array_append_val(files, file);
    }
    g_array_sort(files, compare_by_use);
    g_autofree char *verdicts = g_build_filename(folder, "verdicts", NULL);
    keep_latest(files, folder, room - keep_latest(files, verdicts, room / 2));
    for (guint i = 0; i < files->len; i++) {
        const CacheFile *file = &g_array_index(files, CacheFile, i);
        if (!file->is_kept) unlink(file->path);
        g_free(file->path);
    }
}

void cache_note_growth(size_t bytes, const Observer *observer) {
    static GMutex lock;
    static int64_t limit, unused;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!limit) limit = read_limit(observer);
    unused -= MAX((int64_t)bytes, FILE_BYTES);
    if (unused >= 0) return;
    unused = limit / FREE_PART;
    trim(limit - unused);
}

bool cache_has(const char *kind, const Digest *key) {
    g_autofree char *path = cache_path(kind, key);
    return is_plain_file(path);
}

GBytes *cache_read(const char *kind, const Digest *key) {
    g_autofree char *path = cache_path(kind, key);
    /* Mapping is safe, since an entry is replaced and never changed in place. */
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    Seal seal;
    if (!file || g_mapped_file_get_length(file) < sizeof seal) return NULL;
    const size_t length = g_mapped_file_get_length(file) - sizeof seal;
    memcpy(&seal, g_mapped_file_get_contents(file) + length, sizeof seal);
    g_autoptr(GBytes) whole = g_mapped_file_get_bytes(file);
    g_autoptr(GBytes) bytes = g_bytes_new_from_bytes(whole, 0, length);
    if (strncmp(digest_fast(bytes).hex, seal.hex, sizeof seal) != 0) return NULL;
    cache_touch(path);
    return g_steal_pointer(&bytes);
}

void cache_write(const char *kind, const Digest *key, GBytes *bytes, const Observer *observer) {
    g_autofree char *path = cache_path(kind, key), *folder = g_path_get_dirname(path);
    g_autofree char *staged = g_strconcat(path, ".XXXXXX", NULL);
    g_auto(Descriptor) file = g_mkdir_with_parents(folder, 0700) == 0
                                  ? g_mkstemp_full(staged, O_WRONLY | O_CLOEXEC, 0600)
                                  : -1;
    const size_t length = g_bytes_get_size(bytes);
    Seal seal = {0};
    g_strlcpy(seal.hex, digest_fast(bytes).hex, sizeof seal.hex);
    if (file >= 0 && descriptor_write_at(file, bytes_start(bytes), length, 0) &&
        descriptor_write_at(file, &seal, sizeof seal, (off_t)length) && rename(staged, path) == 0) {
        cache_note_growth(length, observer);
        return;
    }
    cache_warn_unwritable(path, observer);
    if (file >= 0) unlink(staged);
}
