#include "solver/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void *memory_or_exit(void *items) {
    if (items) return items;
    fputs("out of memory\n", stderr);
    exit(3);
}

void *memory_zeroed(size_t count, size_t item_size) {
    return memory_or_exit(calloc(count, item_size));
}

void *memory_resize(void *items, size_t count, size_t item_size) {
    return memory_or_exit(realloc(items, count * item_size));
}
