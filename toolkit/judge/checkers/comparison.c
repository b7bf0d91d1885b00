#include "toolkit/judge/checkers/comparison.h"

#include <math.h>

typedef struct {
    const char *start, *next, *end;
} Cursor;

/* g_ascii_isspace leaves out the vertical tab, which the format counts. */
static bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

static Span take_while(Cursor *text, bool space) {
    const char *first = text->next;
    while (text->next < text->end && is_space(*text->next) == space) text->next++;
    return (Span){(size_t)(first - text->start), (size_t)(text->next - first)};
}

static const char *skip_digits(const char *next, const char *end) {
    while (next < end && g_ascii_isdigit(*next)) next++;
    return next;
}

static const char *skip_sign(const char *next, const char *end) {
    return next + (next < end && (*next == '+' || *next == '-'));
}

/* The format's grammar: a sign, digits with at most one point, and an exponent. So "nan", "inf" and
 * "0x10" are words, and so is a number too large for a double. */
static bool read_number(const char *token, size_t length, double *number) {
    const char *const end = token + length, *const digits = skip_sign(token, end);
    const char *next = skip_digits(digits, end);
    const bool has_point = next < end && *next == '.';
    if (has_point) next = skip_digits(next + 1, end);
    if (next - digits <= has_point) return false;
    if (next < end && (*next == 'e' || *next == 'E')) {
        const char *exponent = skip_sign(next + 1, end);
        next = skip_digits(exponent, end);
        if (next == exponent) return false;
    }
    if (next != end) return false;
    g_autofree char *text = g_strndup(token, length);
    *number = g_ascii_strtod(text, NULL);
    return isfinite(*number);
}

static bool read_tolerance(const char *const *flag, double *tolerance, GError **error) {
    return (flag[1] && read_number(flag[1], strlen(flag[1]), tolerance) && *tolerance >= 0) ||
           FAIL(error, STATUS_JURY_FAULT, "the flag %s takes a number such as 1e-6", *flag);
}

bool comparison_read_flags(const char *const *flags, ComparisonRules *rules, GError **error) {
    for (; flags && *flags; flags++) {
        const bool is_both = g_str_equal(*flags, "float_tolerance");
        const bool is_absolute = is_both || g_str_equal(*flags, "float_absolute_tolerance");
        const bool is_relative = is_both || g_str_equal(*flags, "float_relative_tolerance");
        double tolerance = 0;
        if (g_str_equal(*flags, "case_sensitive")) rules->minds_case = true;
        else if (g_str_equal(*flags, "space_change_sensitive")) rules->minds_space = true;
        else if (g_str_equal(*flags, "line_sensitive")) rules->minds_lines = true;
        else if (!is_absolute && !is_relative)
            return FAIL(error, STATUS_JURY_FAULT, "token comparison has no flag '%.40s'", *flags);
        else if (!read_tolerance(flags++, &tolerance, error)) return false;
        if (is_absolute) rules->absolute_tolerance = tolerance;
        if (is_relative) rules->relative_tolerance = tolerance;
        rules->reads_numbers = rules->reads_numbers || is_absolute || is_relative;
    }
    return true;
}

static int64_t count_breaks(const char *next, size_t length) {
    int64_t count = 0;
    for (const char *end = next + length; (next = memchr(next, '\n', (size_t)(end - next))); next++)
        count++;
    return count;
}

int64_t line_at(GBytes *text, size_t offset) { return 1 + count_breaks(bytes_start(text), offset); }

static bool same_bytes(const char *a, const char *b, size_t length, bool minds_case) {
    if (memcmp(a, b, length) == 0) return true;
    for (size_t i = 0; i < length; i++)
        if (minds_case || g_ascii_tolower(a[i]) != g_ascii_tolower(b[i])) return false;
    return true;
}

static Difference compare_spaces(const ComparisonRules *rules, Cursor *answer, Cursor *output) {
    Difference found = {DIFFERS_NOWHERE, take_while(answer, true), take_while(output, true), 0};
    const char *wanted = answer->start + found.in_answer.start,
               *got = output->start + found.in_output.start;
    const size_t length = found.in_answer.length;
    if (rules->minds_space &&
        (length != found.in_output.length || memcmp(wanted, got, length) != 0))
        found.kind = DIFFERS_IN_SPACE;
    else if (rules->minds_lines && answer->next < answer->end && output->next < output->end &&
             count_breaks(wanted, length) != count_breaks(got, found.in_output.length))
        found.kind = DIFFERS_IN_LINE;
    return found;
}

static Difference compare_tokens(const ComparisonRules *rules, Cursor *answer, Cursor *output) {
    Difference found = {DIFFERS_NOWHERE, take_while(answer, false), take_while(output, false), 0};
    const char *wanted = answer->start + found.in_answer.start,
               *got = output->start + found.in_output.start;
    const size_t length = found.in_answer.length;
    if (length == found.in_output.length && same_bytes(wanted, got, length, rules->minds_case))
        return found;
    double right = 0, printed = 0;
    if (!rules->reads_numbers || !read_number(wanted, length, &right) ||
        !read_number(got, found.in_output.length, &printed)) {
        found.kind = DIFFERS_IN_TOKEN;
        return found;
    }
    found.error = fabs(right - printed);
    if (found.error > rules->absolute_tolerance &&
        found.error > rules->relative_tolerance * fabs(right))
        found.kind = DIFFERS_IN_NUMBER;
    return found;
}

static Cursor cursor_on(GBytes *text) {
    const char *start = bytes_start(text);
    return (Cursor){start, start, start + g_bytes_get_size(text)};
}

Difference compare_texts(const ComparisonRules *rules, GBytes *answer, GBytes *output) {
    Difference found = {0};
    if (g_bytes_equal(answer, output)) return found;
    Cursor wanted = cursor_on(answer), got = cursor_on(output);
    while (found.kind == DIFFERS_NOWHERE && (wanted.next < wanted.end || got.next < got.end)) {
        found = compare_spaces(rules, &wanted, &got);
        if (found.kind == DIFFERS_NOWHERE) found = compare_tokens(rules, &wanted, &got);
    }
    return found;
}
