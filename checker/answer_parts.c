#include "checker/answer_parts.h"

#include <assert.h>
#include <string.h>

static void skip_token(Scanner *output) {
    const char *token = NULL;
    if (token_begin(output) != EOF) token_piece(output, &token);
}

/* Takes all of the phrase, or nothing. */
static bool take_whole(Scanner *output, const char *phrase, size_t length) {
    Scanner ahead = *output;
    if (phrase_take(&ahead, phrase, length) != PHRASE_WHOLE) return false;
    *output = ahead;
    return true;
}

/* Takes a heading with any digits for its number, or nothing. */
static bool take_heading(const Variant *variant, Scanner *output) {
    Scanner ahead = *output;
    token_begin(&ahead);
    for (const char *wanted = variant->heading; *wanted;) {
        const int byte = scanner_peek(&ahead);
        if (strncmp(wanted, HEADING_NUMBER, strlen(HEADING_NUMBER)) == 0) {
            if (!byte_is_digit(byte)) return false;
            scanner_take_number(&ahead, INT32_MAX);
            wanted += strlen(HEADING_NUMBER);
        } else if (*wanted == ' ' && byte_is_space(byte)) {
            token_begin(&ahead);
            wanted++;
        } else if ((unsigned char)*wanted++ == byte) {
            ahead.next++;
        } else {
            return false;
        }
    }
    const int after = scanner_peek(&ahead);
    if (!*variant->heading || (after != EOF && !byte_is_space(after))) return false;
    *output = ahead;
    return true;
}

static Span span_since(const char *start, const Scanner *output) {
    Span span = {start, (size_t)(output->next - start)};
    while (span.length > 0 && byte_is_space(start[span.length - 1])) span.length--;
    return span;
}

static bool answer_ends(const Variant *variant, Scanner output) {
    return token_begin(&output) == EOF || take_heading(variant, &output);
}

AnswerParts answer_split(const Variant *variant, Scanner *output) {
    AnswerParts parts;
    assert(!output->buffer);
    scanner_take(output, UTF8_BOM);
    token_begin(output);
    const char *const start = output->next;
    const bool has_heading = take_heading(variant, output);
    parts.heading = span_since(start, output);
    const int first = token_begin(output);
    const char *const value = output->next;
    parts.is_impossible = take_whole(output, variant->impossible, strlen(variant->impossible));
    /* A heading that is a bare number looks like a count, so one token is always the value. */
    const bool may_be_count = byte_is_digit(first) && variant->asks != ANSWER_ROUTE;
    if (!parts.is_impossible && (may_be_count || !answer_ends(variant, *output))) {
        skip_token(output);
        if (variant->asks == ANSWER_PUSHES_MOVES && byte_is_digit(token_begin(output)))
            skip_token(output);
    }
    parts.value = span_since(value, output);
    parts.is_route = variant->asks == ANSWER_ROUTE && !parts.is_impossible &&
                     parts.value.length > 0 && (has_heading || !*variant->heading) &&
                     variant_has_letter(variant, first);
    while (*variant->heading && !answer_ends(variant, *output)) skip_token(output);
    parts.whole = span_since(start, output);
    return parts;
}

void answer_seek_maze(const Variant *variant, int64_t number, Scanner *output) {
    const bool is_numbered = strstr(variant->heading, HEADING_NUMBER) != NULL;
    Text heading = {NULL, 0, 0};
    variant_write_heading(variant, number, &heading);
    scanner_take(output, UTF8_BOM);
    for (int64_t index = 1; token_begin(output) != EOF; index++) {
        Scanner ahead = *output;
        if (is_numbered ? take_whole(&ahead, heading.bytes, heading.length) : index == number)
            break;
        answer_split(variant, output);
    }
    text_free(&heading);
}
