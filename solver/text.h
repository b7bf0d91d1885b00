/* Bytes that grow at the end. A zeroed Text is empty. It is not NUL-terminated. */
#ifndef SOLVER_TEXT_H
#define SOLVER_TEXT_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* Lengthens the text by `count` bytes and returns them, for the caller to fill. */
char *text_extend(Text *text, size_t count);
void text_append(Text *text, const char *string);
void text_append_number(Text *text, int64_t number);
void text_free(Text *text);

#endif
