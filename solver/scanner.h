/* Bytes from a file or from memory, with look-ahead, in constant space. */
#ifndef SOLVER_SCANNER_H
#define SOLVER_SCANNER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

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

#define UTF8_BOM "\xEF\xBB\xBF"

/* Whether a UTF-16 byte order mark comes next, as PowerShell writes it. */
bool scanner_sees_utf16(Scanner *scanner);

#endif
