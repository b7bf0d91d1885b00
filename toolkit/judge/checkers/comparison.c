#include "toolkit/judge/checkers/comparison.h"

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

Difference compare_texts(const ComparisonRules *rules, GBytes *answer, GBytes *output) {
    return difference_find(rules, bytes_start(answer), g_bytes_get_size(answer),
                           bytes_start(output), g_bytes_get_size(output));
}

int64_t line_at(GBytes *text, size_t offset) {
    const char *next = bytes_start(text), *const end = next + offset;
    int64_t line = 1;
    for (; (next = memchr(next, '\n', (size_t)(end - next))); next++) line++;
    return line;
}
