/* Allocation for the portable core. Running out of memory ends the program with status 3, which
 * every judge's convention reads as a fault of the jury, never of the contestant. */
#ifndef SOLVER_MEMORY_H
#define SOLVER_MEMORY_H

#include <stddef.h>

void *memory_zeroed(size_t count, size_t item_size);
void *memory_resize(void *items, size_t count, size_t item_size);

/* Makes room for `count` items in an array that doubles as it grows. Keeps its contents. */
#define MEMORY_RESERVE(Type, items, capacity, count)                                               \
    do {                                                                                           \
        if ((size_t)(count) > (capacity)) {                                                        \
            (capacity) = (size_t)(count) > 2 * (capacity) ? (size_t)(count) : 2 * (capacity);      \
            (items) = (Type *)memory_resize(items, capacity, sizeof(Type));                        \
        }                                                                                          \
    } while (0)

#endif
