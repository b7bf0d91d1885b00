#include "solver/text.h"

#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

char *text_extend(Text *text, size_t count) {
    /* The spare byte keeps `bytes` from being NULL when nothing is asked for. */
    MEMORY_GROW(char, text->bytes, text->capacity, text->length + count + 1, text->length);
    text->length += count;
    return text->bytes + text->length - count;
}

void text_append(Text *text, const char *string) {
    const size_t length = strlen(string);
    memcpy(text_extend(text, length), string, length);
}

/* snprintf would take longer than solving a small maze. */
void text_append_number(Text *text, int64_t number) {
    uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    size_t digits = 1;
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10) digits++;
    if (number < 0) *text_extend(text, 1) = '-';
    for (char *out = text_extend(text, digits); digits--; magnitude /= 10)
        out[digits] = (char)('0' + magnitude % 10);
}

void text_free(Text *text) {
    free(text->bytes);
    memset(text, 0, sizeof *text);
}
