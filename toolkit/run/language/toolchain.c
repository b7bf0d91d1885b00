#include "toolkit/run/language/toolchain.h"

#include <sys/stat.h>

#include "toolkit/run/language/compilation.h"
#include "toolkit/run/sandbox/mounts.h"

/* An executable's build ID, the linker's digest of all of it, lies within its first page. */
enum { TOOL_START_BYTES = 16 << 10 };

/* Ample for a program that does nothing, in any language. */
static const RunLimits probe_limits = {
    .cpu_ms = 30000, .wall_ms = 60000, .memory_bytes = 256 << 20, .output_bytes = 1 << 20};

static void add_words(GChecksum *sum, GStrv words) {
    digest_add_number(sum, words ? g_strv_length(words) : 0);
    for (; words && *words; words++) digest_add_text(sum, *words);
}

static Digest digest_of_keys(const Language *language, Isolation isolation) {
    GChecksum *sum = digest_start();
    digest_add_number(sum, isolation);
    digest_add_text(sum, language->source);
    add_words(sum, language->compile);
    add_words(sum, language->run);
    add_words(sum, language->mounts);
    digest_add_text(sum, language->probe ? language->probe : "");
    digest_add_text(sum, language->out_of_memory ? pattern_source(language->out_of_memory) : "");
    digest_add_number(sum, language->time_percent);
    digest_add_number(sum, language->headroom_bytes);
    digest_add_number(sum, language->compile_ms);
    digest_add_number(sum, language->may_fork);
    digest_add_number(sum, language->needs_home);
    return digest_finish(sum);
}

/* NULL if all is well. */
static char *try_probe(const Language *language, Isolation isolation) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) source = g_bytes_new(language->probe, strlen(language->probe));
    g_autoptr(Sources) sources = sources_of_text(language, source);
    g_autoptr(Program) program =
        compilation_run(sources, &(BuildOptions){.isolation = isolation}, NULL, &error);
    if (!program) return g_strdup(error->message);
    if (program->compile_error) return g_strdup(program->compile_error);
    g_autoptr(Sandbox) sandbox = compilation_sandbox(program, probe_limits);
    g_auto(Run) run = {0};
    if (!sandbox_run(sandbox, NULL, &run, &error)) return g_strdup(error->message);
    if (run_succeeded(&run)) return NULL;
    return *run.errors ? g_strdup(run.errors) : run_describe_end(&run);
}

bool toolchain_check(const Language *language, Isolation isolation, GError **error) {
    static GMutex lock;
    static GHashTable *faults;
    if (!language->probe) return true;
    const Digest key = digest_of_keys(language, isolation);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!faults) faults = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(faults, key.hex))
        g_hash_table_insert(faults, g_strdup(key.hex), try_probe(language, isolation));
    const char *fault = g_hash_table_lookup(faults, key.hex);
    return !fault || FAIL(error, STATUS_JURY_FAULT, "even an empty %s program fails here: %.*s",
                          language->name, (int)strcspn(fault, "\n"), fault);
}

/* A compiler is megabytes long, and hashing it would be most of a run that the cache answers. */
static bool add_file(GChecksum *sum, GHashTable *seen, const char *path, GError **error) {
    struct stat status;
    if (!g_path_is_absolute(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !g_hash_table_add(seen, g_strdup(path)))
        return true;
    g_autoptr(GBytes) start = bytes_of_file(path, TOOL_START_BYTES, error);
    if (!start) return false;
    digest_add_text(sum, digest_of_bytes(bytes_start(start), g_bytes_get_size(start)).hex);
    if (status.st_size <= TOOL_START_BYTES) return true;
    digest_add_number(sum, status.st_size);
    digest_add_number(sum, status.st_mtim.tv_sec);
    digest_add_number(sum, status.st_mtim.tv_nsec);
    return true;
}

static bool add_command(GChecksum *sum, GHashTable *seen, Mounts *visible, GStrv command,
                        GError **error) {
    if (!command) return true;
    g_autofree char *tool = mounts_find_tool(visible, command[0], error);
    if (!tool) return false;
    for (char **word = command; *word; word++)
        if (!add_file(sum, seen, word == command ? tool : *word, error)) return false;
    return true;
}

bool toolchain_digest(const Language *language, Isolation isolation, Digest *digest,
                      GError **error) {
    g_autoptr(Mounts) visible = mounts_new((const char *const *)language->mounts);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GChecksum *sum = digest_start();
    digest_add_text(sum, digest_of_keys(language, isolation).hex);
    const bool is_summed = add_command(sum, seen, visible, language->compile, error) &&
                           add_command(sum, seen, visible, language->run, error);
    *digest = digest_finish(sum);
    return is_summed;
}

bool toolchain_is_installed(const Language *language, GError **error) {
    Digest digest;
    return toolchain_digest(language, ISOLATION_SANDBOX, &digest, error);
}
