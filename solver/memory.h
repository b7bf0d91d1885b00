/* Allocation for the portable core. Running out of memory ends the program with status 3, which
 * every judge's convention reads as a fault of the jury, never of the contestant.
 *
 * The programs in a package never call realloc. For a large block, the C library would call mremap,
 * and HUSTOJ counts that system call as a run-time error. */
#ifndef SOLVER_MEMORY_H
#define SOLVER_MEMORY_H

#include <stddef.h>

void *memory_zeroed(size_t count, size_t item_size);

/* Frees `items`, which may be NULL, and gives room for `count`, of which the first `kept` are
 * copies of the old. */
void *memory_replace(void *items, size_t kept, size_t count, size_t item_size);

/* Makes room for `count` items in an array that doubles as it grows, and keeps its first `kept`. */
#define MEMORY_GROW(Type, items, capacity, count, kept)                                            \
    do {                                                                                           \
        if ((size_t)(count) > (capacity)) {                                                        \
            (capacity) = (size_t)(count) > 2 * (capacity) ? (size_t)(count) : 2 * (capacity);      \
            (items) = (Type *)memory_replace(items, kept, capacity, sizeof(Type));                 \
        }                                                                                          \
    } while (0)

/* The same for working memory, whose contents are lost if it grows. */
#define MEMORY_RESERVE(Type, items, capacity, count) MEMORY_GROW(Type, items, capacity, count, 0)

#endif
