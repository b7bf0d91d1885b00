#include "solver/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool fault_set(InputFault *fault, InputPlace place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    fault->place = place;
    return false;
}

static const char *const tile_names[TILE_COUNT] = {"wall", "floor", "player", "box", "target"};

bool fault_unknown_cell(InputFault *fault, InputPlace place, const Variant *variant, int byte) {
    const char *const symbols = variant->symbols;
    const Variant *const other = variant_spelling(byte);
    if (variant_is_classic(variant) && variant_tile(other, byte) != TILE_COUNT)
        return fault_set(fault, place,
                         "%s is a cell of the %s variant, but this file is read as %s",
                         byte_name(byte).text, other->name, variant->name);
    return fault_set(fault, place,
                     "expected a cell, but found %s; use %c for wall, %c for floor, %c for the "
                     "player, %c for the box and %c for the target",
                     byte_name(byte).text, symbols[TILE_WALL], symbols[TILE_FLOOR],
                     symbols[TILE_PLAYER], symbols[TILE_BOX], symbols[TILE_TARGET]);
}

bool fault_second_piece(InputFault *fault, InputPlace place, const Variant *variant, Tile piece) {
    return fault_set(fault, place, "a second %s '%c'; a maze has exactly one", tile_names[piece],
                     variant->symbols[piece]);
}

bool fault_route_too_long(InputFault *fault, InputPlace header) {
    return fault_set(fault, header, "this maze's route is over the limit of %d moves",
                     ROUTE_MAX_MOVES);
}

bool fault_check_pieces(InputFault *fault, InputPlace header, const Variant *variant,
                        const Maze *maze) {
    if (maze->player && maze->box && maze->target) return true;
    const Tile missing = !maze->player ? TILE_PLAYER : !maze->box ? TILE_BOX : TILE_TARGET;
    return fault_set(fault, header, "this maze has no %s '%c'; a maze has exactly one",
                     tile_names[missing], variant->symbols[missing]);
}

static const char *common_byte_name(int byte) {
    switch (byte) {
    case EOF:
        return "the end of the file";
    case '\n':
        return "the end of the line";
    case '\r':
        return "a carriage return (CR)";
    case '\t':
        return "a tab";
    case ' ':
        return "a space";
    default:
        return NULL;
    }
}

ByteName byte_name(int byte) {
    ByteName name;
    const char *common = common_byte_name(byte);
    if (common) snprintf(name.text, sizeof name.text, "%s", common);
    else if (byte > ' ' && byte <= '~') snprintf(name.text, sizeof name.text, "'%c'", byte);
    else
        snprintf(name.text, sizeof name.text, "%sbyte 0x%02X", byte > 0x7F ? "non-ASCII " : "",
                 (unsigned)byte & 0xFFU);
    return name;
}
