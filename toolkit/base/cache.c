#include "toolkit/base/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>

#include "toolkit/base/blob.h"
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

static const char logs_kind[] = "records";

static char *cache_path(const char *kind, const Digest *key) {
    if (g_path_is_absolute(kind)) return g_build_filename(kind, key->hex, NULL);
    return g_build_filename(g_get_user_cache_dir(), "pushkit", kind, key->hex, NULL);
}

/* Marks a file as used now. */
static void cache_touch(const char *path) { utimensat(AT_FDCWD, path, NULL, 0); }

/* errno is the cause. */
static void cache_warn_unwritable(const char *path, const Observer *observer) {
    static atomic_bool has_warned;
    const char *cause = g_strerror(errno);
    if (atomic_exchange(&has_warned, true)) return;
    g_autofree char *folder = g_path_get_dirname(path);
    observer_warn(observer, "%s: cannot write the cache: %s; set XDG_CACHE_HOME, or use --no-cache",
                  folder, cause);
}

/* ---- Trimming */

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

/* Logs have the first claim on half of the room. They are small, and the compiled programs of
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
    g_autofree char *logs = g_build_filename(folder, logs_kind, NULL);
    keep_latest(files, folder, room - keep_latest(files, logs, room / 2));
    for (guint i = 0; i < files->len; i++) {
        const CacheFile *file = &g_array_index(files, CacheFile, i);
        if (!file->is_kept) unlink(file->path);
        g_free(file->path);
    }
}

static void cache_note_growth(size_t bytes, const Observer *observer) {
    static GMutex lock;
    static int64_t limit, unused;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!limit) limit = read_limit(observer);
    unused -= MAX((int64_t)bytes, FILE_BYTES);
    if (unused >= 0) return;
    unused = limit / FREE_PART;
    trim(limit - unused);
}

/* ---- Entries */

GBytes *cache_read(const char *kind, const Digest *key) {
    g_autofree char *path = cache_path(kind, key);
    g_auto(Descriptor) file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    Seal seal;
    const off_t length = file < 0 ? -1 : lseek(file, 0, SEEK_END) - (off_t)sizeof seal;
    if (length < 0 || pread(file, &seal, sizeof seal, length) != sizeof seal) return NULL;
    /* Mapping is safe, since an entry is replaced and never changed in place. */
    g_autoptr(GBytes) blob = blob_of_descriptor(file, (size_t)length);
    if (!blob || strncmp(blob_digest(blob).hex, seal.hex, sizeof seal) != 0) return NULL;
    cache_touch(path);
    return g_steal_pointer(&blob);
}

void cache_write(const char *kind, const Digest *key, GBytes *blob, const Observer *observer) {
    g_autofree char *path = cache_path(kind, key), *folder = g_path_get_dirname(path);
    g_autofree char *staged = g_strconcat(path, ".XXXXXX", NULL);
    g_auto(Descriptor) file = g_mkdir_with_parents(folder, 0700) == 0
                                  ? g_mkstemp_full(staged, O_WRONLY | O_CLOEXEC, 0600)
                                  : -1;
    const size_t length = g_bytes_get_size(blob);
    Seal seal = {0};
    g_strlcpy(seal.hex, blob_digest(blob).hex, sizeof seal.hex);
    if (file >= 0 && blob_write(blob, file) &&
        descriptor_write_at(file, &seal, sizeof seal, (off_t)length) && rename(staged, path) == 0) {
        cache_note_growth(length, observer);
        return;
    }
    cache_warn_unwritable(path, observer);
    if (file >= 0) unlink(staged);
}

/* ---- Logs. A line is "CHECKSUM KEY JSON". */

struct CacheLog {
    Digest name;
    char *path;
    const Observer *observer;
    char *folder;
    GMutex lock;       /* for all below */
    GHashTable *lines; /* from key to JSON */
    Descriptor file;   /* opened by the first store */
};

static Digest checksum_of(const char *text, size_t length) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
    return digest_fast(bytes);
}

/* Of two whole lines with one key, the later wins. */
static void index_line(CacheLog *log, const char *line, const char *end) {
    const char *key = memchr(line, ' ', (size_t)(end - line));
    const char *json = key ? memchr(key + 1, ' ', (size_t)(end - key - 1)) : NULL;
    if (!json) return;
    const Digest sum = checksum_of(key + 1, (size_t)(end - key - 1));
    if (strlen(sum.hex) == (size_t)(key - line) && memcmp(sum.hex, line, strlen(sum.hex)) == 0)
        g_hash_table_insert(log->lines, g_strndup(key + 1, (gsize)(json - key - 1)),
                            g_strndup(json + 1, (gsize)(end - json - 1)));
}

CacheLog *cache_log_open(const Digest *name, const Observer *observer) {
    return cache_log_open_in(NULL, name, observer);
}

CacheLog *cache_log_open_in(const char *folder, const Digest *name, const Observer *observer) {
    CacheLog *log = g_new(CacheLog, 1);
    *log = (CacheLog){*name,
                      cache_path(folder ? folder : logs_kind, name),
                      observer,
                      g_strdup(folder),
                      .lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                      .file = -1};
    g_mutex_init(&log->lock);
    g_autofree char *text = NULL;
    size_t length = 0;
    if (!g_file_get_contents(log->path, &text, &length, NULL)) return log;
    cache_touch(log->path);
    for (const char *line = text, *end; line < text + length; line = end + 1) {
        end = memchr(line, '\n', (size_t)(text + length - line));
        if (!end) end = text + length;
        index_line(log, line, end);
    }
    return log;
}

void cache_log_free(CacheLog *log) {
    if (!log) return;
    if (log->file >= 0) close(log->file);
    g_mutex_clear(&log->lock);
    g_hash_table_unref(log->lines);
    g_free(log->path);
    g_free(log->folder);
    g_free(log);
}

const Digest *cache_log_name(const CacheLog *log) { return &log->name; }

const char *cache_log_folder(const CacheLog *log) { return log->folder; }

const Observer *cache_log_observer(const CacheLog *log) { return log->observer; }

json_t *cache_log_find(CacheLog *log, const char *key) {
    if (!log) return NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&log->lock);
    const char *text = g_hash_table_lookup(log->lines, key);
    return text ? json_loads(text, 0, NULL) : NULL;
}

static bool append(CacheLog *log, const char *line) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&log->lock);
    index_line(log, line + 1, line + strlen(line));
    if (log->file < 0) {
        g_autofree char *folder = g_path_get_dirname(log->path);
        if (g_mkdir_with_parents(folder, 0700) != 0) return false;
        log->file = open(log->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    }
    return log->file >= 0 && write(log->file, line, strlen(line)) >= 0;
}

void cache_log_store(CacheLog *log, const char *key, const json_t *object) {
    g_autofree char *text = log ? json_dumps(object, JSON_COMPACT) : NULL;
    if (!text) return;
    g_autofree char *record = g_strconcat(key, " ", text, NULL);
    /* The break comes first, to part this line from one that was cut short. */
    g_autofree char *line =
        g_strconcat("\n", checksum_of(record, strlen(record)).hex, " ", record, NULL);
    if (append(log, line)) cache_note_growth(strlen(line), log->observer);
    else cache_warn_unwritable(log->path, log->observer);
}
