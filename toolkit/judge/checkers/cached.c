/* Remembers a checker's rulings on the jury's own outputs, so that an unchanged `verify` runs none.
 */
#include "toolkit/base/cache_log.h"
#include "toolkit/judge/checkers/checkers.h"

static bool recall(const CacheLog *cache, const Digest *key, Ruling *ruling) {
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
    digest_add_text(sum, checker->digest.hex);
    digest_add_text(sum, digest_fast(test->input).hex);
    digest_add_text(sum, digest_fast(test->answer).hex);
    digest_add_words(sum, test->flags);
    const Digest name = digest_finish(sum), key = digest_fast(output);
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
