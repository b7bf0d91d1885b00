#include "toolkit/judge/checkers/comparison.h"

#include "toolkit/base/blob.h"

bool comparison_read_flags(const char *const *flags, ComparisonRules *rules, GError **error) {
    const char *flag = difference_read_flags(flags, rules);
    if (!flag) return true;
    if (g_regex_match_simple("^float_(absolute_|relative_)?tolerance$", flag, G_REGEX_RAW, 0))
        return FAIL(error, STATUS_JURY_FAULT, "the flag %s takes a number such as 1e-6", flag);
    if (g_str_equal(flag, "line_weights"))
        return FAIL(error, STATUS_JURY_FAULT, "the flag %s takes numbers such as 1,2,3", flag);
    return FAIL(error, STATUS_JURY_FAULT, "token comparison has no flag '%.40s'", flag);
}

bool comparison_rules_equal(const ComparisonRules *a, const ComparisonRules *b) {
    /* The bools come first, with no padding between them. */
    return memcmp(a, b, offsetof(ComparisonRules, reads_numbers) + sizeof(bool)) == 0 &&
           a->absolute_tolerance == b->absolute_tolerance &&
           a->relative_tolerance == b->relative_tolerance &&
           g_strcmp0(a->line_weights, b->line_weights) == 0;
}

/* Hashing reads two long files a block at a time, where comparing would bring both into memory.
 * With numbers or shares even the answer itself may fall short, as NaN does. */
static bool is_long_answer_itself(const ComparisonRules *rules, GBytes *answer, GBytes *output) {
    enum { LONG_BYTES = 1 << 20 };
    const size_t length = g_bytes_get_size(answer);
    return length >= LONG_BYTES && length == g_bytes_get_size(output) && !rules->reads_numbers &&
           !rules->line_weights && !rules->shares_by_lines &&
           g_str_equal(blob_digest(answer).hex, blob_digest(output).hex);
}

Difference compare_texts(const ComparisonRules *rules, GBytes *answer, GBytes *output) {
    if (is_long_answer_itself(rules, answer, output))
        return (Difference){DIFFERS_NOWHERE, .share = 1, .is_accepted = true};
    return difference_find(rules, bytes_start(answer), g_bytes_get_size(answer),
                           bytes_start(output), g_bytes_get_size(output));
}

int64_t line_at(GBytes *text, size_t offset) {
    const char *next = bytes_start(text), *const end = next + offset;
    int64_t line = 1;
    for (; (next = memchr(next, '\n', (size_t)(end - next))); next++) line++;
    return line;
}
