#include "judge/verdict_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>

#include "base/descriptor.h"
#include "judge/results/result_json.h"

struct VerdictCache {
    char *path;
    const Observer *observer;
    char *log;
    GHashTable *entries; /* from key to JSON, both within `log` */
    GMutex lock;
    Descriptor file; /* opened by the first store */
};

/* A line that was cut short lacks its closing brace, or fails to parse. The last whole one wins. */
static void index_lines(VerdictCache *cache, size_t length) {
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

VerdictCache *verdict_cache_open(const Digest *program, const Observer *observer) {
    VerdictCache *cache = g_new(VerdictCache, 1);
    *cache = (VerdictCache){
        .path = g_build_filename(g_get_user_cache_dir(), "pushkit", "verdicts", program->hex, NULL),
        .observer = observer,
        .entries = g_hash_table_new(g_str_hash, g_str_equal),
        .file = -1};
    g_mutex_init(&cache->lock);
    size_t length = 0;
    if (g_file_get_contents(cache->path, &cache->log, &length, NULL)) index_lines(cache, length);
    return cache;
}

void verdict_cache_free(VerdictCache *cache) {
    if (!cache) return;
    if (cache->file >= 0) close(cache->file);
    g_mutex_clear(&cache->lock);
    g_hash_table_unref(cache->entries);
    g_free(cache->log);
    g_free(cache->path);
    g_free(cache);
}

bool verdict_cache_find(const VerdictCache *cache, const char *key, TestResult *result) {
    const char *text = cache ? g_hash_table_lookup(cache->entries, key) : NULL;
    if (!text) return false;
    json_auto_t *json = json_loads(text, 0, NULL);
    return test_result_from_json(json, result, NULL) && result->verdict != VERDICT_SKIPPED;
}

static bool append(VerdictCache *cache, const char *line) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&cache->lock);
    if (cache->file < 0) {
        g_autofree char *folder = g_path_get_dirname(cache->path);
        if (g_mkdir_with_parents(folder, 0700) != 0) return false;
        cache->file = open(cache->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    }
    return cache->file >= 0 && write(cache->file, line, strlen(line)) >= 0;
}

void verdict_cache_store(VerdictCache *cache, const char *key, const TestResult *result) {
    static atomic_bool has_warned;
    if (!cache || result->verdict == VERDICT_JE) return;
    json_auto_t *json = test_result_to_json(result);
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    /* The break comes first, to part this line from one that was cut short. */
    g_autofree char *line = g_strconcat("\n", key, " ", text, NULL);
    if (append(cache, line) || atomic_exchange(&has_warned, true)) return;
    const char *cause = g_strerror(errno);
    g_autofree char *folder = g_path_get_dirname(cache->path);
    observer_warn(cache->observer,
                  "%s: cannot write the cache: %s; set XDG_CACHE_HOME, or use --no-cache", folder,
                  cause);
}
