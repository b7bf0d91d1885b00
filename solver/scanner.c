#include "solver/scanner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "solver/memory.h"

Scanner scanner_of_bytes(const char *bytes, size_t length) {
    Scanner scanner;
    memset(&scanner, 0, sizeof scanner);
    scanner.next = length ? bytes : "";
    scanner.end = scanner.next + length;
    scanner.end_offset = (int64_t)length;
    return scanner;
}

Scanner scanner_of_file(FILE *file) {
    Scanner scanner = scanner_of_bytes(NULL, 0);
    scanner.file = file;
    scanner.buffer = (char *)memory_replace(NULL, 0, SCANNER_BUFFER_SIZE, 1);
    return scanner;
}

void scanner_free(Scanner *scanner) {
    free(scanner->buffer);
    *scanner = scanner_of_bytes(NULL, 0);
}

void scanner_refill(Scanner *scanner) {
    if (!scanner->file) return;
    const size_t kept = (size_t)(scanner->end - scanner->next);
    memmove(scanner->buffer, scanner->next, kept);
    const size_t added =
        fread(scanner->buffer + kept, 1, SCANNER_BUFFER_SIZE - kept, scanner->file);
    scanner->next = scanner->buffer;
    scanner->end = scanner->buffer + kept + added;
    scanner->end_offset += (int64_t)added;
    if (kept + added == SCANNER_BUFFER_SIZE) return;
    if (ferror(scanner->file)) scanner->read_errno = errno;
    scanner->file = NULL;
}

bool scanner_take(Scanner *scanner, const char *literal) {
    const size_t length = strlen(literal);
    if (!scanner_has(scanner, length) || memcmp(scanner->next, literal, length) != 0) return false;
    scanner->next += length;
    return true;
}

bool scanner_sees_utf16(Scanner *scanner) {
    const bool has_four = scanner_has(scanner, 4);
    const char *const next = scanner->next;
    if (scanner->end - next < 2) return false;
    return memcmp(next, "\xFF\xFE", 2) == 0 || memcmp(next, "\xFE\xFF", 2) == 0 ||
           (has_four && !next[0] != !next[1] && !next[0] == !next[2] && !next[1] == !next[3]);
}
