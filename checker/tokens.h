/* An output as a sequence of tokens, parted by any ASCII white space. A token of any length is read
 * in constant space. */
#ifndef CHECKER_TOKENS_H
#define CHECKER_TOKENS_H

#include "solver/scanner.h"

/* Two tokens of this many bytes, each shown as \xNN, still fit in one message. */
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

/* Takes the next token if it is this number, which is not negative, with no sign or leading zero.
 */
bool token_take_count(Scanner *output, int64_t count);

typedef enum { PHRASE_ABSENT, PHRASE_BEGUN, PHRASE_WHOLE } PhraseMatch;

/* Takes the words of `phrase`, which single spaces part, for as long as they come next. */
PhraseMatch phrase_take(Scanner *output, const char *phrase, size_t length);

/* Takes as much of the current token as is at hand, and returns its length: 0 at the token's end.
 * `*piece` is valid until the scanner is next used. */
size_t token_piece(Scanner *output, const char **piece);

typedef struct {
    char text[4 * TOKEN_SHOWN + 8];
} TokenQuote;

/* Shows the next token in a message, without taking it. Some judges act on text in a message, so
 * all but letters, digits and a few signs become \xNN. */
TokenQuote token_quote(Scanner *output);

/* Shows a phrase in the same way, but without quotes round it. */
TokenQuote phrase_show(const char *phrase, size_t length);

#endif
