/* SHA-256 of bytes, of files and of lists of values. */
#ifndef BASE_DIGEST_H
#define BASE_DIGEST_H

#include <stdbool.h>
#include <stdint.h>

#include "base/failure.h"

typedef struct {
    char hex[65]; /* lower case, as sha256sum prints it */
} Digest;

Digest digest_of_bytes(const void *bytes, size_t length);
bool digest_of_file(const char *path, Digest *digest, GError **error);

/* Sums a list. Each value is closed by a NUL, so ("ab", "c") and ("a", "bc") differ. */
GChecksum *digest_start(void);
void digest_add_text(GChecksum *sum, const char *text);
void digest_add_number(GChecksum *sum, int64_t number);
/* Frees `sum`. */
Digest digest_finish(GChecksum *sum);

#endif
