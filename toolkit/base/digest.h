/* Digests of bytes, of files and of lists of values. They are SHA-256, except where the name says
 * fast. */
#ifndef TOOLKIT_BASE_DIGEST_H
#define TOOLKIT_BASE_DIGEST_H

#include <stdbool.h>
#include <stdint.h>

#include "toolkit/base/failure.h"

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

/* XXH3, which reads a gigabyte in a fraction of a second. A collision can be crafted, so use it
 * only for the jury's own data, never for what a contestant wrote. NULL differs from no bytes. */
Digest digest_fast(GBytes *bytes);

/* The same of an open file, from its start, in constant memory. Sets errno on failure. */
bool digest_fast_of_file(int file, Digest *digest);
bool digest_fast_of_start(int file, size_t most, Digest *digest);

/* Adds a list that ends in NULL; a NULL list is an empty one. */
void digest_add_words(GChecksum *sum, const char *const *words);

/* Adds what tells this build of pushkit from any other, for the key of a cache. */
void digest_add_build(GChecksum *sum);

#endif
