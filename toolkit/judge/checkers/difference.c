#include "toolkit/judge/checkers/difference.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What is left to read of a text, or of one of its lines. `start` is that of the whole text. */
typedef struct {
    const char *start, *next, *end;
} Cursor;

/* The C library's own tests depend on the locale. */
static bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
static unsigned char folded(char byte, bool minds_case) {
    return (unsigned char)(!minds_case && byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static bool has_ended(Cursor text) { return text.next == text.end; }
static size_t length_of(Cursor text) { return (size_t)(text.end - text.next); }

static Cursor take_while(Cursor *text, bool space) {
    Cursor taken = *text;
    while (text->next < text->end && is_space(*text->next) == space) text->next++;
    taken.end = text->next;
    return taken;
}

static Cursor take_token(Cursor *text) {
    take_while(text, true);
    return take_while(text, false);
}

static int order_bytes(Cursor a, Cursor b, bool minds_case) {
    if (length_of(a) != length_of(b)) return length_of(a) < length_of(b) ? -1 : 1;
    const int order = memcmp(a.next, b.next, length_of(a));
    if (order == 0 || minds_case) return order;
    for (; a.next < a.end; a.next++, b.next++)
        if (folded(*a.next, false) != folded(*b.next, false))
            return folded(*a.next, false) - folded(*b.next, false);
    return 0;
}

static Difference differs(DifferenceKind kind, Cursor answer, Cursor output) {
    const bool is_same = kind == DIFFERS_NOWHERE;
    const Difference found = {kind,
                              {(size_t)(answer.next - answer.start), length_of(answer)},
                              {(size_t)(output.next - output.start), length_of(output)},
                              0,
                              is_same ? 1.0 : 0.0,
                              is_same};
    return found;
}

/* ---- Numbers */

/* Python lets an underscore stand between two digits. */
static const char *skip_digits(const char *first, const char *end, bool as_python) {
    const char *next = first;
    while (next < end && (is_digit(*next) || (as_python && *next == '_' && next > first &&
                                              next + 1 < end && is_digit(next[1]))))
        next++;
    return next;
}

static const char *skip_sign(const char *next, const char *end) {
    return next + (next < end && (*next == '+' || *next == '-'));
}

static bool is_word(Cursor token, const char *word) {
    const Cursor other = {word, word, word + strlen(word)};
    return order_bytes(token, other, false) == 0;
}

/* A sign, digits with at most one point, and an exponent. So "0x10" is a word. */
static bool is_number(Cursor token, bool as_python) {
    const char *const end = token.end;
    token.next = skip_sign(token.next, end);
    if (as_python && (is_word(token, "inf") || is_word(token, "infinity") || is_word(token, "nan")))
        return true;
    const char *next = skip_digits(token.next, end, as_python);
    const bool has_point = next < end && *next == '.';
    if (has_point) next = skip_digits(next + 1, end, as_python);
    if (next - token.next <= has_point) return false;
    if (next < end && (*next == 'e' || *next == 'E')) {
        const char *exponent = skip_sign(next + 1, end);
        next = skip_digits(exponent, end, as_python);
        if (next == exponent) return false;
    }
    return next == end;
}

/* To all but Python, a number that is too large for a double is a word. */
static bool read_number(Cursor token, bool as_python, double *number) {
    char room[64];
    if (!is_number(token, as_python)) return false;
    char *const text = length_of(token) < sizeof room ? room : (char *)malloc(length_of(token) + 1);
    if (!text) abort();
    size_t length = 0;
    for (; token.next < token.end; token.next++)
        if (*token.next != '_') text[length++] = *token.next;
    text[length] = '\0';
    *number = strtod(text, NULL);
    if (text != room) free(text);
    return as_python || fabs(*number) <= DBL_MAX;
}

/* The sums stand as the judge that asks for this has them, since a double's last bit can decide. */
static bool is_close_in_python(const ComparisonRules *rules, double right, double printed) {
    const double absolute = rules->absolute_tolerance, relative = rules->relative_tolerance;
    if (absolute > 0)
        return fabs(printed - right) <= absolute ||
               (relative > 0 && fabs(right) >= relative && fabs(1 - printed / right) <= relative);
    const double near = right * (1 - relative), far = right * (1 + relative);
    return (near <= printed && printed <= far) || (far <= printed && printed <= near);
}

/* 0.100001 is within 1e-6 of 0.1, though their doubles are a little further apart. */
static bool is_close(const ComparisonRules *rules, double right, double printed) {
    if (rules->reads_as_python) return is_close_in_python(rules, right, printed);
    const double scaled = rules->relative_tolerance * fabs(right);
    const double allowed = scaled > rules->absolute_tolerance ? scaled : rules->absolute_tolerance;
    const double rounding = DBL_EPSILON * fabs(right) + DBL_EPSILON * fabs(printed);
    return fabs(right - printed) - allowed <= (rounding < allowed / 1e3 ? rounding : allowed / 1e3);
}

/* ---- Flags */

static bool read_tolerance(const char *word, double *tolerance) {
    const Cursor token = {word, word, word + strlen(word)};
    return read_number(token, false, tolerance) && *tolerance >= 0;
}

/* Gives 0 after the last. */
static double take_weight(const char **list) {
    const Cursor token = {*list, *list, *list + strcspn(*list, ",")};
    double weight = 0;
    *list = token.end + (*token.end == ',');
    return has_ended(token) || read_number(token, false, &weight) ? weight : -1;
}

/* 0 if the list is not sound. */
static double sum_of_weights(const char *list) {
    double sum = 0;
    while (*list) {
        const double weight = take_weight(&list);
        if (weight < 0) return 0;
        sum += weight;
    }
    return sum <= DBL_MAX ? sum : 0;
}

static bool read_switch(const char *flag, ComparisonRules *rules) {
    const struct {
        const char *name;
        bool *field;
    } switches[] = {{"case_sensitive", &rules->minds_case},
                    {"sorted", &rules->is_sorted},
                    {"by_letters", &rules->by_letters},
                    {"space_change_sensitive", &rules->minds_space},
                    {"line_sensitive", &rules->minds_lines},
                    {"break_sensitive", &rules->minds_breaks},
                    {"width_sensitive", &rules->minds_width},
                    {"by_lines", &rules->by_lines},
                    {"cr_ends_line", &rules->cr_ends_line},
                    {"final_break_sensitive", &rules->minds_final_break},
                    {"skip_empty_lines", &rules->skips_empty},
                    {"skip_final_empty_lines", &rules->skips_final_empty},
                    {"skip_final_blank_lines", &rules->skips_final_blank},
                    {"trim_cr", &rules->trims_cr},
                    {"trim_blanks", &rules->trims_blanks},
                    {"trim_end", &rules->trims_end},
                    {"trim_start", &rules->trims_start},
                    {"split_lines", &rules->splits_lines},
                    {"share_by_lines", &rules->shares_by_lines},
                    {"any_line_count", &rules->allows_any_count},
                    {"float_python", &rules->reads_as_python}};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
        if (strcmp(flag, switches[i].name) == 0) return *switches[i].field = true;
    return false;
}

static bool read_flag_with_value(const char *flag, const char *value, ComparisonRules *rules) {
    if (strcmp(flag, "line_weights") == 0) {
        rules->line_weights = value;
        return sum_of_weights(value) > 0;
    }
    const bool is_both = strcmp(flag, "float_tolerance") == 0;
    const bool is_absolute = is_both || strcmp(flag, "float_absolute_tolerance") == 0;
    const bool is_relative = is_both || strcmp(flag, "float_relative_tolerance") == 0;
    double tolerance = 0;
    if (!(is_absolute || is_relative) || !read_tolerance(value, &tolerance)) return false;
    if (is_absolute) rules->absolute_tolerance = tolerance;
    if (is_relative) rules->relative_tolerance = tolerance;
    rules->reads_numbers = true;
    return true;
}

const char *difference_read_flags(const char *const *flags, ComparisonRules *rules) {
    for (; flags && *flags; flags++) {
        if (read_switch(*flags, rules)) continue;
        if (!flags[1] || !read_flag_with_value(flags[0], flags[1], rules)) return *flags;
        flags++;
    }
    return NULL;
}

/* ---- Token by token */

static Difference compare_token(const ComparisonRules *rules, Cursor wanted, Cursor got) {
    const bool is_same = order_bytes(wanted, got, rules->minds_case) == 0;
    const bool as_python = rules->reads_as_python;
    double right = 0, printed = 0;
    /* In Python, NaN is not even close to itself. */
    if (!rules->reads_numbers || (is_same && !as_python) ||
        !read_number(wanted, as_python, &right) || !read_number(got, as_python, &printed))
        return differs(is_same ? DIFFERS_NOWHERE : DIFFERS_IN_TOKEN, wanted, got);
    Difference found =
        differs(is_close(rules, right, printed) ? DIFFERS_NOWHERE : DIFFERS_IN_NUMBER, wanted, got);
    found.error = fabs(right - printed);
    return found;
}

static size_t count_of(char byte, Cursor text) {
    size_t count = 0;
    for (; text.next < text.end; text.next++) count += *text.next == byte;
    return count;
}

static bool has_break(Cursor space) { return count_of('\n', space) + count_of('\r', space) > 0; }

static void skip_to_break(Cursor *space) {
    while (space->next < space->end && *space->next != '\n') space->next++;
}

/* Any white byte matches any other, and an LF also matches all the blanks up to the next. */
static bool is_as_wide(Cursor wanted, Cursor got) {
    while (!has_ended(wanted) && !has_ended(got)) {
        if (*got.next == '\n') skip_to_break(&wanted);
        else if (*wanted.next == '\n') skip_to_break(&got);
        wanted.next += !has_ended(wanted);
        got.next += !has_ended(got);
    }
    return has_ended(wanted) && has_ended(got);
}

static Difference compare_space(const ComparisonRules *rules, Cursor *answer, Cursor *output) {
    const bool is_first = answer->next == answer->start;
    const Cursor wanted = take_while(answer, true), got = take_while(output, true);
    const bool is_last = has_ended(*answer) || has_ended(*output);
    DifferenceKind kind = DIFFERS_NOWHERE;
    if ((rules->minds_space && order_bytes(wanted, got, true) != 0) ||
        (rules->minds_width && !is_last && !is_as_wide(wanted, got)))
        kind = DIFFERS_IN_SPACE;
    else if (!is_last &&
             ((rules->minds_lines && count_of('\n', wanted) != count_of('\n', got)) ||
              (rules->minds_breaks && !is_first && has_break(wanted) != has_break(got))))
        kind = DIFFERS_IN_LINE;
    return differs(kind, wanted, got);
}

static Difference compare_tokens(const ComparisonRules *rules, Cursor answer, Cursor output) {
    Difference found = differs(DIFFERS_NOWHERE, answer, output);
    while (found.is_accepted && !(has_ended(answer) && has_ended(output))) {
        found = compare_space(rules, &answer, &output);
        if (!found.is_accepted) break;
        const Cursor wanted = take_while(&answer, false), got = take_while(&output, false);
        found = compare_token(rules, wanted, got);
    }
    return found;
}

/* ---- Line by line */

/* The lines of a text that count, or else its tokens. */
typedef struct {
    const ComparisonRules *rules;
    Cursor rest;
    bool is_over;
} Items;

static bool is_trimmed(const ComparisonRules *rules, char byte) {
    return (rules->trims_end && is_space(byte)) || (rules->trims_cr && byte == '\r') ||
           (rules->trims_blanks && (byte == ' ' || byte == '\t' || byte == '\r'));
}

static Items items_of(const ComparisonRules *rules, Cursor text) {
    while (!has_ended(text) &&
           ((rules->skips_final_blank && is_space(text.end[-1])) ||
            (rules->skips_final_empty && (text.end[-1] == '\n' || text.end[-1] == '\r'))))
        text.end--;
    const Items items = {rules, text, has_ended(text) && !rules->minds_final_break};
    return items;
}

static Cursor take_line(Items *items) {
    const ComparisonRules *const rules = items->rules;
    Cursor *const rest = &items->rest, line = *rest;
    while (rest->next < rest->end && *rest->next != '\n' &&
           !(rules->cr_ends_line && *rest->next == '\r'))
        rest->next++;
    line.end = rest->next;
    items->is_over = has_ended(*rest);
    rest->next += !items->is_over;
    if (has_ended(*rest) && !rules->minds_final_break) items->is_over = true;
    return line;
}

/* After the last, `item` is the empty end of the text. */
static bool take_item(Items *items, Cursor *item) {
    const ComparisonRules *const rules = items->rules;
    if (!rules->by_lines) return !has_ended(*item = take_token(&items->rest));
    while (!items->is_over) {
        *item = take_line(items);
        if (rules->skips_empty && has_ended(*item)) continue;
        while (!has_ended(*item) && is_trimmed(rules, item->end[-1])) item->end--;
        if (rules->trims_start) take_while(item, true);
        return true;
    }
    *item = items->rest;
    return false;
}

static size_t count_items(Items items) {
    size_t count = 0;
    for (Cursor item; take_item(&items, &item);) count++;
    return count;
}

/* Tokens come first, since a wrong one says more than the spaces around it. */
static Difference compare_line(const ComparisonRules *rules, Cursor wanted, Cursor got) {
    if (!rules->reads_as_python && order_bytes(wanted, got, true) == 0)
        return differs(DIFFERS_NOWHERE, wanted, got);
    const Difference found = compare_tokens(rules, wanted, got);
    if (!found.is_accepted || rules->splits_lines || rules->reads_numbers) return found;
    ComparisonRules exact = *rules;
    exact.minds_space = true;
    return compare_tokens(&exact, wanted, got);
}

static DifferenceKind kind_of_extra(Cursor line) {
    return has_ended(take_token(&line)) ? DIFFERS_IN_LINE : DIFFERS_IN_TOKEN;
}

static Difference compare_lines(const ComparisonRules *rules, Items answer, Items output) {
    Difference first = differs(DIFFERS_NOWHERE, answer.rest, output.rest);
    const char *weights = rules->line_weights;
    double earned = 0, all = 0;
    size_t wanted_count = 0, got_count = 0;
    while (first.is_accepted || weights || rules->shares_by_lines) {
        Cursor wanted, got;
        const bool has_wanted = take_item(&answer, &wanted), has_got = take_item(&output, &got);
        if (!has_wanted && !has_got) break;
        const Difference found = has_wanted && has_got
                                     ? compare_line(rules, wanted, got)
                                     : differs(kind_of_extra(has_got ? got : wanted), wanted, got);
        const double weight = !has_wanted ? 0 : weights ? take_weight(&weights) : 1;
        if (first.is_accepted) first = found;
        earned += found.is_accepted ? weight : 0;
        all += weight;
        wanted_count += has_wanted;
        got_count += has_got;
    }
    if (weights) {
        first.share = rules->allows_any_count || got_count == wanted_count ? earned / all : 0;
        first.is_accepted = first.share > 0;
    } else if (rules->shares_by_lines && !first.is_accepted && got_count <= wanted_count) {
        first.share = earned / all;
    }
    return first;
}

static bool weights_fit(const char *weights, Items answer) {
    const Cursor list = {weights, weights, weights + strlen(weights)};
    return count_of(',', list) + 1 == count_items(answer);
}

/* ---- In any order */

static int order_tokens(Cursor a, Cursor b, bool minds_case) {
    int order = 0;
    while (order == 0 && !(has_ended(a) && has_ended(b)))
        order = order_bytes(take_token(&a), take_token(&b), minds_case);
    return order;
}

static int order_with_case(const void *a, const void *b) {
    return order_tokens(*(const Cursor *)a, *(const Cursor *)b, true);
}

static int order_without_case(const void *a, const void *b) {
    return order_tokens(*(const Cursor *)a, *(const Cursor *)b, false);
}

/* The first `count` items, sorted, and then the one that follows them in the text. */
static Cursor *sort_items(Items items, size_t count) {
    Cursor *const sorted = (Cursor *)malloc((count + 1) * sizeof *sorted);
    if (!sorted) return NULL;
    for (size_t i = 0; i <= count; i++) take_item(&items, &sorted[i]);
    qsort(sorted, count, sizeof *sorted,
          items.rules->minds_case ? order_with_case : order_without_case);
    return sorted;
}

static Difference compare_sorted(const ComparisonRules *rules, Items answer, Items output) {
    const size_t wanted_count = count_items(answer), got_count = count_items(output);
    const size_t count = wanted_count < got_count ? wanted_count : got_count;
    Cursor *const wanted = sort_items(answer, count), *const got = sort_items(output, count);
    Difference found =
        differs(wanted && got ? DIFFERS_NOWHERE : DIFFERS_BY_JURY, answer.rest, output.rest);
    if (wanted && got && wanted_count != got_count)
        found = differs(DIFFERS_IN_CONTENT, wanted[count], got[count]);
    for (size_t i = 0; wanted && got && i < count && found.is_accepted; i++)
        if (!compare_tokens(rules, wanted[i], got[i]).is_accepted)
            found = differs(DIFFERS_IN_CONTENT, wanted[i], got[i]);
    free(wanted);
    free(got);
    return found;
}

/* The first letter whose count in `surplus` has this sign; or the empty end of the text. */
static Cursor find_letter(Cursor text, const ptrdiff_t *surplus, int sign, bool minds_case) {
    while (!has_ended(text) &&
           (is_space(*text.next) || surplus[folded(*text.next, minds_case)] * sign <= 0))
        text.next++;
    if (!has_ended(text)) text.end = text.next + 1;
    return text;
}

static Difference compare_letters(bool minds_case, Cursor answer, Cursor output) {
    ptrdiff_t surplus[256] = {0};
    for (const char *next = answer.next; next < answer.end; next++)
        surplus[folded(*next, minds_case)]--;
    for (const char *next = output.next; next < output.end; next++)
        surplus[folded(*next, minds_case)]++;
    const Cursor lacking = find_letter(answer, surplus, -1, minds_case);
    const Cursor extra = find_letter(output, surplus, 1, minds_case);
    return differs(has_ended(lacking) && has_ended(extra) ? DIFFERS_NOWHERE : DIFFERS_IN_CONTENT,
                   lacking, extra);
}

Difference difference_find(const ComparisonRules *rules, const char *answer, size_t answer_length,
                           const char *output, size_t output_length) {
    if (answer_length == 0) answer = "";
    if (output_length == 0) output = "";
    const Cursor wanted = {answer, answer, answer + answer_length};
    const Cursor got = {output, output, output + output_length};
    if (rules->line_weights && !weights_fit(rules->line_weights, items_of(rules, wanted)))
        return differs(DIFFERS_BY_JURY, wanted, got);
    if (!rules->reads_as_python && order_bytes(wanted, got, true) == 0)
        return differs(DIFFERS_NOWHERE, wanted, got);
    if (rules->by_letters) return compare_letters(rules->minds_case, wanted, got);
    if (rules->is_sorted)
        return compare_sorted(rules, items_of(rules, wanted), items_of(rules, got));
    if (rules->by_lines) return compare_lines(rules, items_of(rules, wanted), items_of(rules, got));
    return compare_tokens(rules, wanted, got);
}
