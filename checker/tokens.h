/* An output as a sequence of tokens, parted by any ASCII white space. A token of any length is read
 * in constant space. */
#ifndef CHECKER_TOKENS_H
#define CHECKER_TOKENS_H

#include "solver/scanner.h"

enum { TOKEN_SHOWN = 24 };

static inline bool byte_is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

/* Skips white space, and returns the first byte of the next token, or EOF. */
static inline int token_begin(Scanner *output) {
    int byte;
    while (byte_is_space(byte = scanner_peek(output))) output->next++;
    return byte;
}

/* Takes the next token if it is exactly `word`. */
bool token_take(Scanner *output, const char *word, size_t length);

/* Takes as much of the current token as is at hand, and returns its length: 0 at the token's end.
 * `*piece` is valid until the scanner is next used. */
size_t token_piece(Scanner *output, const char **piece);

typedef struct {
    char text[4 * TOKEN_SHOWN + 8];
} TokenQuote;

/* Shows the next token in a message, without taking it. Some judges act on text in a message, so
 * all but letters, digits and a few signs become \xNN. */
TokenQuote token_quote(Scanner *output);

#endif
