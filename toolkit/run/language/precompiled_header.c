#include "toolkit/run/language/precompiled_header.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/cache.h"
#include "toolkit/run/executable.h"
#include "toolkit/run/language/placeholders.h"

/* With GCC 12, building the header costs as much as 2.5 plain compilations, and saves two thirds
 * of each later one. So it has paid for itself by the fourth. */
enum { PAYING_USES = 4 };

/* It is 100 MB for C++17, and half as much again for C++20. */
enum { HEADER_MAX_BYTES = 512 << 20 };

#define HEADER_FOLDER ".precompiled"
#define HEADER_PATH HEADER_FOLDER "/bits/stdc++.h"

static const char headers_kind[] = "headers", uses_kind[] = "header-uses";

/* What this process knows of the header of one compiler and its flags. */
typedef struct {
    Digest key;
    GMutex lock; /* held while it is built, since waiting for it costs less than going without */
    GBytes *bytes;
    bool is_settled;  /* building it has been tried */
    int earlier_uses; /* compilations that went without it in earlier runs */
    int uses;
    GHashTable *foreseen; /* the digests of sources */
} Header;

bool precompiled_header_suits_language(const Language *language) {
    const char *compiler = language->compile ? language->compile[0] : "";
    return strstr(compiler, "g++") &&
           g_regex_match_simple("(^|[-/])g\\+\\+(-[\\d.]+)?$", compiler, G_REGEX_RAW, 0);
}

bool precompiled_header_suits(const Sources *sources) {
    /* Only comments and macros may come first: after any token, g++ would not use it. */
    static const char opening[] =
        "\\A(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/|#\\s*+define[^\\n]*+){0,500}+"
        "#\\s*include\\s*[<\"]bits/stdc\\+\\+\\.h";
    GBytes *text = sources_main_text(sources);
    if (!text || sources->command || !precompiled_header_suits_language(sources->language))
        return false;
    g_autofree char *string = g_strndup(bytes_start(text), g_bytes_get_size(text));
    return g_regex_match_simple(opening, string, G_REGEX_RAW, 0);
}

static int recall_uses(const Digest *key) {
    g_autoptr(GBytes) uses = cache_read(uses_kind, key);
    return uses && g_bytes_get_size(uses) == 1 ? *bytes_start(uses) : 0;
}

/* The command that compiles these sources, with the header in their place and in the output's. */
static GStrv command_for(const Sources *sources) {
    Sources without = *sources;
    without.compiled = (char *[]){NULL};
    g_auto(GStrv) words = placeholders_compile_command(&without);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, "-o") && word[1]) word++;
        else if (!strchr(*word, '{')) g_strv_builder_add(builder, *word);
    }
    g_strv_builder_add_many(builder, "-c", "-x", "c++-header", "all.h", "-o", "all.h.gch", NULL);
    return g_strv_builder_end(builder);
}

/* NULL if the compiler is missing. A Header lives as long as the process. */
static Header *find_header(const Sources *sources, const BuildOptions *options) {
    static GMutex lock;
    static GHashTable *headers;
    Digest key;
    if (!toolchain_digest(sources->language, options->isolation, &key, NULL)) return NULL;
    g_auto(GStrv) command = command_for(sources);
    GChecksum *sum = digest_start();
    digest_add_text(sum, key.hex);
    digest_add_words(sum, (const char *const *)command);
    key = digest_finish(sum);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!headers) headers = g_hash_table_new(g_str_hash, g_str_equal);
    Header *header = g_hash_table_lookup(headers, key.hex);
    if (header) return header;
    header = g_new(Header, 1);
    *header = (Header){.key = key,
                       .earlier_uses = options->no_cache ? 0 : recall_uses(&key),
                       .foreseen = g_hash_table_new(g_str_hash, g_str_equal)};
    g_mutex_init(&header->lock);
    g_hash_table_insert(headers, header->key.hex, header);
    return header;
}

void precompiled_header_foresee(const Sources *sources, const BuildOptions *options) {
    Header *header = find_header(sources, options);
    if (!header) return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&header->lock);
    if (!g_hash_table_contains(header->foreseen, sources->digest.hex))
        g_hash_table_add(header->foreseen, g_strdup(sources->digest.hex));
}

/* NULL on failure. */
static GBytes *build(const Sources *sources, Isolation isolation) {
    static const char text[] = "#include <bits/stdc++.h>\n";
    g_auto(GStrv) command = command_for(sources);
    g_autoptr(FileSet) files = file_set_new();
    g_autoptr(GBytes) source = g_bytes_new_static(text, strlen(text));
    file_set_add(files, "all.h", source);
    RunPlan plan = {.command = (const char *const *)command,
                    .mounts = (const char *const *)sources->language->mounts,
                    .limits = compile_limits,
                    .isolation = isolation};
    plan.limits.output_bytes = HEADER_MAX_BYTES;
    g_auto(Run) run = {0};
    if (!execute_once(&plan, &(RunInputs){.copies = files, .wants_files = true}, &run, NULL) ||
        !run_succeeded(&run))
        return NULL;
    GBytes *header = file_set_find(run.made, "all.h.gch");
    return header ? g_bytes_ref(header) : NULL;
}

/* From the cache, or built now if that pays; otherwise NULL. */
static GBytes *obtain(Header *header, const Sources *sources, const BuildOptions *options) {
    GBytes *bytes = options->no_cache ? NULL : cache_read(headers_kind, &header->key);
    if (bytes) return bytes;
    const int foreseen = (int)g_hash_table_size(header->foreseen), uses = ++header->uses;
    const bool pays = header->earlier_uses + MAX(foreseen, uses) >= PAYING_USES;
    if (pays) bytes = build(sources, options->isolation);
    header->is_settled = pays;
    if (options->no_cache) return bytes;
    /* From 0 again once it pays, so that a header that does not last is not built in every run. */
    const char count = (char)(pays ? 0 : header->earlier_uses + uses);
    g_autoptr(GBytes) count_bytes = g_bytes_new(&count, 1);
    cache_write(uses_kind, &header->key, count_bytes, options->observer);
    if (bytes) cache_write(headers_kind, &header->key, bytes, options->observer);
    return bytes;
}

GBytes *precompiled_header_for(const Sources *sources, const BuildOptions *options) {
    Header *header = precompiled_header_suits(sources) ? find_header(sources, options) : NULL;
    if (!header) return NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&header->lock);
    if (!header->bytes && !header->is_settled) {
        g_autoptr(GBytes) bytes = obtain(header, sources, options);
        if (bytes && g_bytes_get_size(bytes) > 0) header->bytes = blob_for_lending(bytes);
    }
    return header->bytes ? g_bytes_ref(header->bytes) : NULL;
}

LentFile precompiled_header_offer(GBytes *header, FileSet *files, GStrvBuilder *command) {
    /* g++ reads this where it cannot use the precompiled one, as for a second #include. */
    static const char text[] = "#include_next <bits/stdc++.h>\n";
    g_autoptr(GBytes) fallback = g_bytes_new_static(text, strlen(text));
    file_set_add(files, HEADER_PATH, fallback);
    g_strv_builder_add_many(command, "-isystem", HEADER_FOLDER, NULL);
    return (LentFile){HEADER_PATH ".gch", .bytes = header};
}
