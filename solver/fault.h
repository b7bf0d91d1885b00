/* What is wrong with a maze file, and where, in printable ASCII. */
#ifndef SOLVER_FAULT_H
#define SOLVER_FAULT_H

#include <stdbool.h>
#include <stdint.h>

#include "solver/limits.h"
#include "solver/variant.h"

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* Both count from 1; a column counts bytes. */
typedef struct {
    int64_t line, column;
} InputPlace;

typedef struct {
    InputPlace place;
    char message[MESSAGE_SIZE];
} InputFault;

/* Returns false, so that a parser can return it. */
bool fault_set(InputFault *fault, InputPlace place, const char *format, ...) PRINTF_LIKE(3, 4);

/* Faults that more than one reader reports. */
#define NO_TITLE_HINT "nothing, not even a title, may stand above the first header"
bool fault_unknown_cell(InputFault *fault, InputPlace place, const Variant *variant, int byte);
bool fault_second_piece(InputFault *fault, InputPlace place, const Variant *variant, Tile piece);
bool fault_route_too_long(InputFault *fault, InputPlace header);

/* True if the maze has all three pieces. */
bool fault_check_pieces(InputFault *fault, InputPlace header, const Variant *variant,
                        const Maze *maze);

typedef struct {
    char text[32];
} ByteName;

/* Names a byte or EOF for a message: 'x', a tab, byte 0xE4, the end of the file. */
ByteName byte_name(int byte);

#endif
