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

size_t token_piece(Scanner *output, const char **piece) {
    scanner_has(output, 1);
    const char *end = *piece = output->next;
    while (end < output->end && !byte_is_space(*end)) end++;
    output->next = end;
    return (size_t)(end - *piece);
}

static bool is_safe_to_show(int byte) {
    return byte_is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte != 0 && strchr("#.,:!+-_", byte) != NULL);
}

TokenQuote token_quote(Scanner *output) {
    TokenQuote quote = {"the end of the output"};
    if (token_begin(output) == EOF) return quote;
    size_t length = 0, shown = 0;
    quote.text[length++] = '\'';
    for (; scanner_has(output, shown + 1) && !byte_is_space(output->next[shown]); shown++) {
        const unsigned char byte = (unsigned char)output->next[shown];
        if (shown == TOKEN_SHOWN) {
            snprintf(quote.text + length, sizeof quote.text - length, "...'");
            return quote;
        }
        length += (size_t)snprintf(quote.text + length, sizeof quote.text - length,
                                   is_safe_to_show(byte) ? "%c" : "\\x%02X", byte);
    }
    snprintf(quote.text + length, sizeof quote.text - length, "'");
    return quote;
}
