#include "toolkit/run/language/precompiled_header.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/cache.h"
#include "toolkit/run/executable.h"
#include "toolkit/run/language/placeholders.h"
#include "toolkit/run/sandbox/cores.h"

/* With GCC 12, building the header costs as much as 2.5 plain compilations, and saves two thirds
 * of each later one. So it has paid for itself by the fourth. */
enum { PAYING_USES = 4 };

/* It is 100 MB for C++17, and half as much again for C++20. */
enum { HEADER_MAX_BYTES = 512 << 20 };

#define HEADER_FOLDER ".precompiled"
#define STANDARD_HEADER "bits/stdc++.h"
#define HEADER_PATH HEADER_FOLDER "/" STANDARD_HEADER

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

#define COMMENT "\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/"
#define INCLUDE "#\\s*include\\s*"

/* What the pattern's group matches at the start of a source for g++, or NULL. */
static char *match_opening(const Sources *sources, const char *opening) {
    GBytes *text = sources_main_text(sources);
    if (!text || sources->command || !precompiled_header_suits_language(sources->language))
        return NULL;
    g_autoptr(GRegex) pattern = g_regex_new(opening, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match_full(pattern, bytes_start(text), (gssize)g_bytes_get_size(text), 0, 0,
                              &match, NULL)
               ? g_match_info_fetch(match, 1)
               : NULL;
}

/* The name and the bracket of the header that g++ would use in its precompiled form, or NULL. Only
 * comments and macros may come before it. */
static char *first_include(const Sources *sources) {
    return match_opening(sources, "(?:" COMMENT "|#\\s*+define[^\\n]*+){0,500}+" INCLUDE
                                  "([<\"][^>\"\\n]+)");
}

/* Whether a jury's program includes the standard header straight after others, and has nothing
 * that would change it. It then makes no difference if that header comes first. */
static bool may_put_standard_first(const Sources *sources) {
    static const char opening[] = "(?:(?:" COMMENT ")*+" INCLUDE "[<\"][^>\"\\n]++.){1,20}?"
                                  "(?:" COMMENT ")*+" INCLUDE "(<bits/stdc\\+\\+\\.h>)";
    static const char changes[] =
        "#\\s*(define|undef)\\s+(_+GLIBCXX|NDEBUG|_\\w+_(SOURCE|BITS)\\b)|#\\s*pragma\\s+GCC\\s+"
        "(optimize|target)";
    g_autofree char *found = sources->is_jurys ? match_opening(sources, opening) : NULL;
    return found && !sources_match(sources, changes);
}

/* The large header of its own with which a jury's program begins, unless the standard one, which
 * the submissions need too, can take its place. */
static const NamedFile *own_header(const Sources *sources) {
    g_autofree char *name = sources->is_jurys ? first_include(sources) : NULL;
    for (guint i = 0; name && *name == '"' && !strchr(name, '/') && i < sources->files->len; i++) {
        const NamedFile *file = file_set_at(sources->files, i);
        if (g_str_equal(file->name, name + 1) &&
            g_bytes_get_size(file->bytes) >= LARGE_HEADER_BYTES)
            return may_put_standard_first(sources) ? NULL : file;
    }
    return NULL;
}

bool precompiled_header_suits(const Sources *sources) {
    g_autofree char *name = first_include(sources);
    return name && (g_str_equal(name + 1, STANDARD_HEADER) || own_header(sources) ||
                    may_put_standard_first(sources));
}

static int recall_uses(const Digest *key) {
    g_autoptr(GBytes) uses = cache_read(uses_kind, key);
    return uses && g_bytes_get_size(uses) == 1 ? *bytes_start(uses) : 0;
}

/* Such as ONLINE_JUDGE. The standard header does not test them, so one serves with and without. */
static bool is_judges_macro(const char *word) {
    return g_regex_match_simple("^-[DU](?!_|NDEBUG).", word, G_REGEX_RAW, 0);
}

/* The command that compiles these sources, with the header in their place and in the output's. */
static GStrv command_for(const Sources *sources) {
    Sources without = *sources;
    without.compiled = (char *[]){NULL};
    g_auto(GStrv) words = placeholders_compile_command(&without);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const bool is_standard = !own_header(sources);
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, "-o") && word[1]) word++;
        else if (!strchr(*word, '{') && !(is_standard && is_judges_macro(*word)))
            g_strv_builder_add(builder, *word);
    }
    g_strv_builder_add_many(builder, "-c", "-x", "c++-header", ".all.h", "-o", "all.h.gch", NULL);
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
    const NamedFile *own = own_header(sources);
    if (own) {
        digest_add_text(sum, own->name);
        digest_add_text(sum,
                        digest_of_bytes(bytes_start(own->bytes), g_bytes_get_size(own->bytes)).hex);
    }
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
    const NamedFile *own = own_header(sources);
    g_autofree char *text = own ? g_strdup_printf("#include \"%s\"\n", own->name)
                                : g_strdup("#include <" STANDARD_HEADER ">\n");
    g_auto(GStrv) command = command_for(sources);
    g_autoptr(FileSet) files = file_set_new();
    g_autoptr(GBytes) source = g_bytes_new_static(text, strlen(text));
    file_set_add(files, ".all.h", source);
    /* It stands alone, so one that needs more of the program's files is never precompiled. */
    if (own) file_set_add(files, own->name, own->bytes);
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
    core_take_with_lock(&header->lock);
    if (!header->bytes && !header->is_settled) {
        g_autoptr(GBytes) bytes = obtain(header, sources, options);
        /* A set may have many headers of its own, each of which is used a few times. */
        if (bytes && g_bytes_get_size(bytes) > 0)
            header->bytes = own_header(sources) ? g_bytes_ref(bytes) : blob_for_lending(bytes);
    }
    GBytes *bytes = header->bytes ? g_bytes_ref(header->bytes) : NULL;
    g_mutex_unlock(&header->lock);
    core_release();
    return bytes;
}

LentFile precompiled_header_offer(const Sources *sources, GBytes *header, FileSet *files,
                                  GStrvBuilder *command) {
    const NamedFile *own = own_header(sources);
    if (own) {
        g_autofree char *name = g_strconcat(own->name, ".gch", NULL);
        return (LentFile){g_intern_string(name), .bytes = header};
    }
    /* g++ reads this where it cannot use the precompiled one, as for a second #include. */
    static const char text[] = "#include_next <bits/stdc++.h>\n";
    g_autoptr(GBytes) fallback = g_bytes_new_static(text, strlen(text));
    file_set_add(files, HEADER_PATH, fallback);
    g_strv_builder_add_many(command, "-isystem", HEADER_FOLDER, NULL);
    if (may_put_standard_first(sources))
        g_strv_builder_add_many(command, "-include", STANDARD_HEADER, NULL);
    return (LentFile){HEADER_PATH ".gch", .bytes = header};
}
