/* Holds a test file to the exact bytes of its format, and to a problem's limits. */
#ifndef CHECKER_VALIDATE_H
#define CHECKER_VALIDATE_H

#include "solver/reader.h"

/* Each is the most that is allowed. */
typedef struct {
    int rows, columns;
    int64_t mazes;
} MazeLimits;

/* Looks at the first cell of the second line, and takes nothing. */
const Variant *validate_guess_variant(Scanner *input);

bool validate_input(const Variant *variant, MazeLimits limits, Scanner *input, InputFault *fault);

#endif
