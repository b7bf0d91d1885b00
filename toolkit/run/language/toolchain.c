#include "toolkit/run/language/toolchain.h"

#include "toolkit/run/sandbox/mounts.h"

Digest toolchain_settings(const Language *language, Isolation isolation) {
    GChecksum *sum = digest_start();
    digest_add_number(sum, isolation);
    digest_add_text(sum, language->source);
    digest_add_words(sum, (const char *const *)language->compile);
    digest_add_words(sum, (const char *const *)language->run);
    digest_add_words(sum, (const char *const *)language->mounts);
    digest_add_text(sum, language->probe ? language->probe : "");
    digest_add_text(sum, language->out_of_memory ? pattern_source(language->out_of_memory) : "");
    digest_add_number(sum, language->time_percent);
    digest_add_number(sum, language->headroom_bytes);
    digest_add_number(sum, language->compile_ms);
    digest_add_number(sum, language->may_fork);
    digest_add_number(sum, language->needs_home);
    return digest_finish(sum);
}

static bool add_command(GChecksum *sum, Mounts *visible, GStrv command, GError **error) {
    return !command || mounts_sum_command(visible, (const char *const *)command, sum, error);
}

bool toolchain_digest(const Language *language, Isolation isolation, Digest *digest,
                      GError **error) {
    g_autoptr(Mounts) visible = mounts_new((const char *const *)language->mounts);
    GChecksum *sum = digest_start();
    digest_add_text(sum, toolchain_settings(language, isolation).hex);
    const bool is_summed = add_command(sum, visible, language->compile, error) &&
                           add_command(sum, visible, language->run, error);
    *digest = digest_finish(sum);
    return is_summed;
}

bool toolchain_is_installed(const Language *language, GError **error) {
    Digest digest;
    return toolchain_digest(language, ISOLATION_SANDBOX, &digest, error);
}
