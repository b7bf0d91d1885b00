#include "toolkit/verify/package/junk.h"

static GString *copy_of(GBytes *answer) {
    return g_string_new_len(bytes_start(answer), answer ? (gssize)g_bytes_get_size(answer) : 0);
}

static GBytes *nothing(GBytes *answer) {
    (void)answer;
    return g_bytes_new_static("", 0);
}

static GBytes *every_byte(GBytes *answer) {
    (void)answer;
    guint8 bytes[256];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (guint8)i;
    return g_bytes_new(bytes, sizeof bytes);
}

static GBytes *huge_number(GBytes *answer) {
    enum { DIGITS = 100000 };
    (void)answer;
    return g_bytes_new_take(g_strnfill(DIGITS, '9'), DIGITS);
}

static GBytes *one_token_more(GBytes *answer) {
    return g_string_free_to_bytes(g_string_append(copy_of(answer), "\n1\n"));
}

const MadeOutput junk_outputs[] = {{"empty output", nothing},
                                   {"all 256 bytes", every_byte},
                                   {"a huge number", huge_number},
                                   {"a trailing token", one_token_more},
                                   {NULL, NULL}};

static GBytes *unchanged(GBytes *answer) { return answer ? g_bytes_ref(answer) : nothing(NULL); }

static GBytes *replaced(GBytes *answer, char old, const char *text) {
    g_autoptr(GString) before = copy_of(answer);
    GString *const after = g_string_new(NULL);
    for (size_t i = 0; i < before->len; i++) {
        if (before->str[i] == old) g_string_append(after, text);
        else g_string_append_c(after, before->str[i]);
    }
    return g_string_free_to_bytes(after);
}

static GBytes *on_one_line(GBytes *answer) { return replaced(answer, '\n', " "); }
static GBytes *token_on_each_line(GBytes *answer) { return replaced(answer, ' ', "\n"); }
static GBytes *widely_spaced(GBytes *answer) { return replaced(answer, ' ', " \t"); }
static GBytes *with_empty_lines(GBytes *answer) { return replaced(answer, '\n', "\n\n"); }
static GBytes *with_line_ends_of_windows(GBytes *answer) { return replaced(answer, '\n', " \r\n"); }

static GBytes *in_other_case(GBytes *answer) {
    GString *const text = copy_of(answer);
    for (char *at = text->str; at < text->str + text->len; at++)
        *at = g_ascii_isupper(*at) ? g_ascii_tolower(*at) : g_ascii_toupper(*at);
    return g_string_free_to_bytes(text);
}

static GBytes *first_half(GBytes *answer) {
    GString *const text = copy_of(answer);
    return g_string_free_to_bytes(g_string_truncate(text, text->len / 2));
}

static GBytes *with_last_digit_changed(GBytes *answer) {
    GString *const text = copy_of(answer);
    size_t end = text->len;
    while (end > 0 && !g_ascii_isdigit(text->str[end - 1])) end--;
    if (end > 0) text->str[end - 1] ^= 1;
    return g_string_free_to_bytes(text);
}

static GBytes *with_tiny_error(GBytes *answer) {
    GString *const text = copy_of(answer);
    const size_t start = strcspn(text->str, G_CSET_DIGITS);
    const size_t end = start + strspn(text->str + start, G_CSET_DIGITS ".");
    const bool has_point = memchr(text->str + start, '.', end - start);
    return g_string_free_to_bytes(
        g_string_insert(text, (gssize)end, has_point ? "0000000001" : ".0000000001"));
}

const MadeOutput near_answers[] = {
    {"the answer", unchanged},
    {"the answer on one line", on_one_line},
    {"the answer with a token on each line", token_on_each_line},
    {"the answer with wider spaces", widely_spaced},
    {"the answer with empty lines", with_empty_lines},
    {"the answer with CRLF line ends", with_line_ends_of_windows},
    {"the answer in the other letter case", in_other_case},
    {"half of the answer", first_half},
    {"the answer with its last digit changed", with_last_digit_changed},
    {"the answer with a tiny error", with_tiny_error},
    {NULL, NULL}};
