#include "toolkit/base/cache_log.h"

#include <errno.h>
#include <fcntl.h>

#include "toolkit/base/cache.h"
#include "toolkit/base/descriptor.h"

struct CacheLog {
    char *path;
    const Observer *observer;
    char *log;
    GHashTable *entries; /* from key to JSON, both within `log` */
    GMutex lock;
    Descriptor file; /* opened by the first store */
};

/* A line that was cut short lacks its closing brace, or fails to parse. The last whole one wins. */
static void index_lines(CacheLog *cache, size_t length) {
    char *const log_end = cache->log + length;
    for (char *line = cache->log, *end; line < log_end; line = end + 1) {
        end = memchr(line, '\n', (size_t)(log_end - line));
        if (!end) end = log_end;
        *end = '\0';
        char *space = strchr(line, ' ');
        if (!space || end[-1] != '}') continue;
        *space = '\0';
        g_hash_table_insert(cache->entries, line, space + 1);
    }
}

CacheLog *cache_log_open(const Digest *name, const Observer *observer) {
    CacheLog *cache = g_new(CacheLog, 1);
    *cache = (CacheLog){.path = cache_path("verdicts", name),
                        .observer = observer,
                        .entries = g_hash_table_new(g_str_hash, g_str_equal),
                        .file = -1};
    g_mutex_init(&cache->lock);
    size_t length = 0;
    if (g_file_get_contents(cache->path, &cache->log, &length, NULL)) {
        index_lines(cache, length);
        cache_touch(cache->path);
    }
    return cache;
}

void cache_log_free(CacheLog *cache) {
    if (!cache) return;
    if (cache->file >= 0) close(cache->file);
    g_mutex_clear(&cache->lock);
    g_hash_table_unref(cache->entries);
    g_free(cache->log);
    g_free(cache->path);
    g_free(cache);
}

json_t *cache_log_find(const CacheLog *cache, const char *key) {
    const char *text = cache ? g_hash_table_lookup(cache->entries, key) : NULL;
    return text ? json_loads(text, 0, NULL) : NULL;
}

static bool append(CacheLog *cache, const char *line) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&cache->lock);
    if (cache->file < 0) {
        g_autofree char *folder = g_path_get_dirname(cache->path);
        if (g_mkdir_with_parents(folder, 0700) != 0) return false;
        cache->file = open(cache->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    }
    return cache->file >= 0 && write(cache->file, line, strlen(line)) >= 0;
}

void cache_log_store(CacheLog *cache, const char *key, const json_t *object) {

    if (!cache) return;
    g_autofree char *text = json_dumps(object, JSON_COMPACT);
    /* The break comes first, to part this line from one that was cut short. */
    g_autofree char *line = g_strconcat("\n", key, " ", text, NULL);
    if (append(cache, line)) cache_note_growth(strlen(line), cache->observer);
    else cache_warn_unwritable(cache->path, cache->observer);
}
