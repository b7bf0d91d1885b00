#include "toolkit/judge/checkers/checkers.h"

#include "toolkit/base/blob.h"
#include "toolkit/base/cache.h"

Ruling ruling_of(Verdict verdict, const char *format, ...) {
    Ruling ruling = {.verdict = verdict};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(ruling.message, sizeof ruling.message, format, arguments);
    va_end(arguments);
    for (char *at = ruling.message; *at;) {
        const gunichar letter = g_utf8_get_char_validated(at, -1);
        if (g_unichar_validate(letter) && g_unichar_isprint(letter) && !g_unichar_isspace(letter)) {
            at = g_utf8_next_char(at);
            continue;
        }
        *at = g_ascii_isspace(*at) ? ' ' : '?';
        at++;
    }
    return ruling;
}

Checker *checker_new(const CheckerKind *kind, size_t size, Digest digest) {
    g_assert(size >= sizeof(Checker));
    Checker *checker = g_malloc0(size);
    *checker = (Checker){kind, digest, digest};
    return checker;
}

void checker_free(Checker *checker) {
    if (checker && checker->kind->clear) checker->kind->clear(checker);
    g_free(checker);
}

/* ---- Rulings on the jury's own outputs are kept, so that an unchanged `verify` runs no checker */

static bool recall(CacheLog *cache, const Digest *key, Ruling *ruling) {
    g_autoptr(json_t) json = cache_log_find(cache, key->hex);
    const char *message = NULL;
    int is_accepted = 0, kind = 0;
    double value = 0;
    if (json_unpack(json, "{sb ss si sF}", "accepted", &is_accepted, "message", &message, "award",
                    &kind, "value", &value) != 0 ||
        kind < AWARD_FULL || kind > AWARD_FRACTION)
        return false;
    *ruling = ruling_of(is_accepted ? VERDICT_AC : VERDICT_WA, "%s", message);
    ruling->award = (Award){(AwardKind)kind, value};
    return true;
}

Ruling checker_check_cached(const Checker *checker, const TestData *test, GBytes *output,
                            const BuildOptions *options) {
    if (options->no_cache) return checker->kind->check(checker, test, output);
    GChecksum *sum = digest_start();
    digest_add_build(sum);
    digest_add_text(sum, checker->cache_key.hex);
    digest_add_text(sum, blob_digest(test->input).hex);
    digest_add_text(sum, blob_digest(test->answer).hex);
    digest_add_words(sum, test->flags);
    digest_add_number(sum, (int64_t)(test->points * 1e6));
    const Digest name = digest_finish(sum), key = blob_digest(output);
    g_autoptr(CacheLog) cache = cache_log_open(&name, options->observer);
    Ruling ruling;
    if (recall(cache, &key, &ruling)) return ruling;
    ruling = checker->kind->check(checker, test, output);
    g_autoptr(json_t) json =
        json_pack("{sb ss si sf}", "accepted", ruling.verdict == VERDICT_AC, "message",
                  ruling.message, "award", (int)ruling.award.kind, "value", ruling.award.value);
    if (ruling.verdict != VERDICT_JE) cache_log_store(cache, key.hex, json);
    return ruling;
}
