/* Bytes from a file or from memory, with look-ahead, in constant space. */
#ifndef SOLVER_SCANNER_H
#define SOLVER_SCANNER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* It must hold the longest row, which is two bytes for each of MAZE_MAX_SIDE cells. */
enum { SCANNER_BUFFER_SIZE = 1 << 16 };

typedef struct {
    const char *next, *end; /* the unread bytes at hand */
    int64_t end_offset;
    FILE *file; /* NULL for memory, and once the file has ended */
    char *buffer;
    int read_errno; /* not 0 if the input ended because reading failed */
} Scanner;

/* Neither takes ownership: the file or the bytes must outlive the scanner. */
Scanner scanner_of_file(FILE *file);
Scanner scanner_of_bytes(const char *bytes, size_t length);
void scanner_free(Scanner *scanner);

void scanner_refill(Scanner *scanner);

/* Brings `count` bytes, at most SCANNER_BUFFER_SIZE, to hand. False if fewer are left. */
static inline bool scanner_has(Scanner *scanner, size_t count) {
    if ((size_t)(scanner->end - scanner->next) < count) scanner_refill(scanner);
    return (size_t)(scanner->end - scanner->next) >= count;
}

/* The next byte, or EOF. Take it with `next++`. */
static inline int scanner_peek(Scanner *scanner) {
    return scanner_has(scanner, 1) ? (unsigned char)*scanner->next : EOF;
}

/* How many bytes have been taken. */
static inline int64_t scanner_offset(const Scanner *scanner) {
    return scanner->end_offset - (scanner->end - scanner->next);
}

/* Takes `literal` if it comes next. */
bool scanner_take(Scanner *scanner, const char *literal);

static inline bool byte_is_digit(int byte) { return byte >= '0' && byte <= '9'; }

/* Takes all the digits that come next. A number above `ceiling` reads as `ceiling`. */
static inline int scanner_take_number(Scanner *scanner, int ceiling) {
    int64_t number = 0;
    for (int byte; byte_is_digit(byte = scanner_peek(scanner)); scanner->next++) {
        number = number * 10 + (byte - '0');
        if (number > ceiling) number = ceiling;
    }
    return (int)number;
}

#define UTF8_BOM "\xEF\xBB\xBF"

/* Whether UTF-16 comes next: its byte order mark, as PowerShell writes it, or two characters that
 * are each half NUL. This only chooses the words of a refusal. */
bool scanner_sees_utf16(Scanner *scanner);
#define UTF16_MESSAGE "the text is UTF-16, but UTF-8 is expected; save it as UTF-8"

#endif
