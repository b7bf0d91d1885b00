#include "solver/variant.h"

#include <string.h>

const Variant *const variants[] = {&variant_pushing_boxes, &variant_push, NULL};

const Variant *variant_named(const char *name) {
    const Variant *const *variant = variants;
    while (*variant && strcmp((*variant)->name, name) != 0) variant++;
    return *variant;
}

Tile variant_tile(const Variant *variant, int byte) {
    const char *const symbol = (const char *)memchr(variant->symbols, byte, TILE_COUNT);
    return symbol ? (Tile)(symbol - variant->symbols) : TILE_COUNT;
}

const Variant *variant_spelling(int byte) {
    for (const Variant *const *variant = variants; *variant; variant++)
        if (variant_tile(*variant, byte) != TILE_COUNT) return *variant;
    return variants[0];
}

const char *variant_header_form(const Variant *variant) {
    return variant->columns_first ? "columns rows" : "rows columns";
}

void variant_write_maze(const Variant *variant, const Maze *maze, Text *output) {
    text_append_number(output, variant->columns_first ? maze->columns : maze->rows);
    text_append(output, " ");
    text_append_number(output, variant->columns_first ? maze->rows : maze->columns);
    text_append(output, "\n");
    const size_t columns = (size_t)maze->columns;
    for (int row = 1; row <= maze->rows; row++) {
        char *out = text_extend(output, variant->spaced ? 2 * columns : columns + 1);
        for (int column = 1; column <= maze->columns; column++) {
            if (variant->spaced && column > 1) *out++ = ' ';
            *out++ = variant->symbols[maze_tile(maze, maze_cell(maze, row, column))];
        }
        *out = '\n';
    }
}
