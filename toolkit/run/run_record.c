#include "toolkit/run/run_record.h"

#include "toolkit/base/blob.h"

/* A file of its own would take more room on disk than this. */
enum { IN_LINE_BYTES = 1024 };

static const char *entry_kind(const CacheLog *log) {
    return cache_log_folder(log) ? cache_log_folder(log) : "outputs";
}

/* A fast digest can be forged, so it only tells apart what runs with one key wrote. */
static Digest entry_key(const CacheLog *log, const Digest *key, const char *content) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, cache_log_name(log)->hex);
    digest_add_text(sum, key->hex);
    digest_add_text(sum, content);
    return digest_finish(sum);
}

static json_t *store_bytes(const CacheLog *log, const Digest *key, GBytes *bytes) {
    const size_t length = g_bytes_get_size(bytes);
    if (length <= IN_LINE_BYTES) {
        g_autofree char *text = g_base64_encode((const guchar *)bytes_start(bytes), length);
        return json_string(text);
    }
    const Digest content = blob_digest(bytes), entry = entry_key(log, key, content.hex);
    cache_write(entry_kind(log), &entry, bytes, cache_log_observer(log));
    return json_pack("{ss}", "entry", content.hex);
}

static json_t *store_text(const CacheLog *log, const Digest *key, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return store_bytes(log, key, bytes);
}

void run_record_store(CacheLog *log, const Digest *key, const Run *run) {
    g_assert(run->end == RUN_EXITED);
    json_t *made = run->made ? json_array() : json_null();
    for (guint i = 0; run->made && i < run->made->len; i++) {
        const NamedFile *file = file_set_at(run->made, i);
        json_array_append_new(made, json_pack("[oo]", store_text(log, key, file->name),
                                              store_bytes(log, key, file->bytes)));
    }
    g_autoptr(json_t) record = json_pack(
        "{si sI sI so so so}", "code", run->code, "cpu_ms", (json_int_t)run->cpu_ms, "memory_kib",
        (json_int_t)run->memory_kib, "output", store_bytes(log, key, run->output), "errors",
        store_text(log, key, run->errors), "made", made);
    cache_log_store(log, key->hex, record);
}

static GBytes *find_bytes(const CacheLog *log, const Digest *key, const json_t *part) {
    if (json_is_string(part)) {
        gsize length = 0;
        guchar *bytes = g_base64_decode(json_string_value(part), &length);
        return g_bytes_new_take(bytes, length);
    }
    const char *content = json_text_at(part, "entry");
    if (!content) return NULL;
    const Digest entry = entry_key(log, key, content);
    return cache_read(entry_kind(log), &entry);
}

static char *find_text(const CacheLog *log, const Digest *key, const json_t *part) {
    g_autoptr(GBytes) bytes = find_bytes(log, key, part);
    return bytes ? g_strndup(bytes_start(bytes), g_bytes_get_size(bytes)) : NULL;
}

static bool find_files(const CacheLog *log, const Digest *key, const json_t *list, FileSet *files) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *pair = json_array_get(list, i);
        g_autofree char *name = find_text(log, key, json_array_get(pair, 0));
        g_autoptr(GBytes) bytes = find_bytes(log, key, json_array_get(pair, 1));
        if (!name || !bytes) return false;
        file_set_add(files, name, bytes);
    }
    return true;
}

bool run_record_find(CacheLog *log, const Digest *key, Run *run) {
    g_autoptr(json_t) record = cache_log_find(log, key->hex);
    const json_t *made = json_object_get(record, "made");
    *run = (Run){.end = RUN_EXITED,
                 .code = (int)json_integer_value(json_object_get(record, "code")),
                 .cpu_ms = json_integer_value(json_object_get(record, "cpu_ms")),
                 .memory_kib = json_integer_value(json_object_get(record, "memory_kib")),
                 .output = find_bytes(log, key, json_object_get(record, "output")),
                 .errors = find_text(log, key, json_object_get(record, "errors")),
                 .made = json_is_array(made) ? file_set_new() : NULL,
                 .is_from_cache = true};
    if (run->output && run->errors && find_files(log, key, made, run->made)) return true;
    run_clear(run);
    *run = (Run){0};
    return false;
}
