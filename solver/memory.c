#include "solver/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *memory_or_exit(void *items) {
    if (items) return items;
    fputs("out of memory\n", stderr);
    exit(3);
}

void *memory_zeroed(size_t count, size_t item_size) {
    return memory_or_exit(calloc(count, item_size));
}

void *memory_replace(void *items, size_t kept, size_t count, size_t item_size) {
    if (kept == 0) {
        free(items);
        return memory_or_exit(malloc(count * item_size));
    }
#ifdef PUSHKIT_JOINED
    void *const copy = memcpy(memory_or_exit(malloc(count * item_size)), items, kept * item_size);
    free(items);
    return copy;
#else
    return memory_or_exit(realloc(items, count * item_size));
#endif
}
