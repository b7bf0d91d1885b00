#include "toolkit/verify/steps.h"

#include <sys/stat.h>

#include "toolkit/base/blob.h"
#include "toolkit/base/cache.h"
#include "toolkit/run/language/toolchain.h"

GBytes *map_test_file(const char *path, GError **error) {
    return path ? blob_of_file(path, error) : NULL;
}

static void append_identity(GString *key, const char *path, GStrv flags) {
    struct stat status = {0};
    if (path && stat(path, &status) != 0) g_string_append(key, path);
    g_autofree char *words = flags ? g_strjoinv("\n", flags) : g_strdup("");
    g_string_append_printf(key, "%ju %ju %s\t", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino,
                           words);
}

GArray *distinct_tests(const Problem *problem) {
    GArray *tests = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        GString *key = g_string_new(
            test->flags_by_validator || test->arguments || test->files_folder ? test->name : NULL);
        append_identity(key, test->input_path, test->validator_flags);
        append_identity(key, test->answer_path, test->checker_flags);
        if (g_hash_table_add(seen, g_string_free(key, FALSE))) g_array_append_val(tests, i);
    }
    return tests;
}

/* ---- Remembering what does not go through the judge's own cache */

#define CACHE_KIND "checks"

static bool add_compilers(GChecksum *key, const JudgeOptions *judging) {
    static const char *const names[] = {"c", "cpp"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const Language *language = language_named(judging->languages, names[i], NULL);
        Digest digest;
        if (!language || !toolchain_digest(language, judging->isolation, &digest, NULL))
            return false;
        digest_add_text(key, digest.hex);
    }
    digest_add_number(key, judging->isolation);
    digest_add_build(key);
    return true;
}

/* Only lists without a failure are kept: a kind, then a name, a state and a message for each. */
#define STORED_TYPE "(msa(ayyay))"

static void remember(const CheckList *checks, const Digest *key, const Observer *observer) {
    GVariantBuilder items;
    g_variant_builder_init(&items, G_VARIANT_TYPE("a(ayyay)"));
    for (guint i = 0; i < checks->items->len; i++) {
        const Check *check = checks_at(checks, i);
        g_variant_builder_add(&items, "(^ayy^ay)", check->name, (guchar)check->state,
                              check->message);
    }
    g_autoptr(GVariant) stored =
        g_variant_ref_sink(g_variant_new(STORED_TYPE, checks->kind, &items));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(stored);
    cache_write(CACHE_KIND, key, bytes, observer);
}

static bool recall(CheckList *checks, const Digest *key) {
    g_autoptr(GBytes) bytes = cache_read(CACHE_KIND, key);
    if (!bytes) return false;
    g_autoptr(GVariant) stored =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(STORED_TYPE), bytes, FALSE));
    g_autoptr(GVariantIter) items = NULL;
    g_variant_get(stored, STORED_TYPE, &checks->kind, &items);
    guchar state;
    for (Check check;
         g_variant_iter_next(items, "(^ayy^ay)", &check.name, &state, &check.message);) {
        check.state = state < CHECK_STATE_COUNT ? (CheckState)state : CHECK_SKIPPED;
        g_array_append_val(checks->items, check);
    }
    return true;
}

bool verify_remembered(const Verification *verification, GChecksum *key, Step step) {
    const JudgeOptions *judging = &verification->options->judging;
    const bool uses_cache = !judging->no_cache && add_compilers(key, judging);
    const Digest digest = digest_finish(key);
    g_autoptr(CheckList) checks = checks_new(verification->checks->subject);
    if (!uses_cache || !recall(checks, &digest)) {
        Verification apart = *verification;
        apart.checks = checks;
        step(&apart);
        if (uses_cache && checks->status == STATUS_OK) remember(checks, &digest, judging->observer);
    }
    if (checks->kind) checks_set_kind(verification->checks, checks->kind);
    checks_append(verification->checks, "", checks);
    verification_publish(verification);
    return checks->status == STATUS_OK;
}
