#include "checker/tokens.h"

#include <string.h>

bool token_take(Scanner *output, const char *word, size_t length) {
    token_begin(output);
    const bool is_last = !scanner_has(output, length + 1);
    if (is_last ? !scanner_has(output, length) : !byte_is_space(output->next[length])) return false;
    for (size_t i = 0; i < length; i++)
        if (output->next[i] != word[i]) return false;
    output->next += length;
    return true;
}

bool token_take_count(Scanner *output, int64_t count) {
    char digits[sizeof "9223372036854775807"];
    char *const end = digits + sizeof digits, *first = end;
    do *--first = (char)('0' + count % 10);
    while ((count /= 10) > 0);
    return token_take(output, first, (size_t)(end - first));
}

PhraseMatch phrase_take(Scanner *output, const char *phrase, size_t length) {
    for (size_t start = 0, end = 0; start < length; start = ++end) {
        while (end < length && phrase[end] != ' ') end++;
        if (!token_take(output, phrase + start, end - start))
            return start ? PHRASE_BEGUN : PHRASE_ABSENT;
    }
    return PHRASE_WHOLE;
}

size_t token_piece(Scanner *output, const char **piece) {
    scanner_has(output, 1);
    const char *end = *piece = output->next;
    while (end < output->end && !byte_is_space(*end)) end++;
    output->next = end;
    return (size_t)(end - *piece);
}

static bool is_safe_to_show(int byte) {
    return byte_is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte != 0 && strchr(" #.,:!+-_", byte) != NULL);
}

TokenQuote phrase_show(const char *phrase, size_t length) {
    TokenQuote shown = {""};
    size_t used = 0;
    for (size_t i = 0; i < length && i < TOKEN_SHOWN; i++) {
        const unsigned char byte = (unsigned char)phrase[i];
        used += (size_t)snprintf(shown.text + used, sizeof shown.text - used,
                                 is_safe_to_show(byte) ? "%c" : "\\x%02X", byte);
    }
    if (length > TOKEN_SHOWN) snprintf(shown.text + used, sizeof shown.text - used, "...");
    return shown;
}

TokenQuote token_quote(Scanner *output) {
    TokenQuote quote = {"the end of the output"};
    if (token_begin(output) == EOF) return quote;
    size_t length = 0;
    while (length <= TOKEN_SHOWN && scanner_has(output, length + 1) &&
           !byte_is_space(output->next[length]))
        length++;
    snprintf(quote.text, sizeof quote.text, "'%.*s'", (int)sizeof quote.text - 3,
             phrase_show(output->next, length).text);
    return quote;
}
