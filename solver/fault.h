/* What is wrong with a maze file, and where, in printable ASCII. */
#ifndef SOLVER_FAULT_H
#define SOLVER_FAULT_H

#include <stdbool.h>
#include <stdint.h>

#include "solver/limits.h"

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* Both count from 1; a column counts bytes. */
typedef struct {
    int64_t line, column;
} Place;

typedef struct {
    Place place;
    char message[MESSAGE_SIZE];
} InputFault;

/* Returns false, so that a parser can return it. */
bool fault_set(InputFault *fault, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

typedef struct {
    char text[32];
} ByteName;

/* Names a byte or EOF for a message: 'x', a tab, byte 0xE4, the end of the file. */
ByteName byte_name(int byte);

#endif
