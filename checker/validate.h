/* Holds a test file to the exact bytes of its format, and to a problem's limits. */
#ifndef CHECKER_VALIDATE_H
#define CHECKER_VALIDATE_H

#include "checker/requirements.h"
#include "solver/reader.h"

/* Each is the most that is allowed. */
typedef struct {
    int rows, columns;
    int64_t mazes;
    int64_t cells; /* of all a file's mazes together; 0 if only the others bound them */
} MazeLimits;

/* Looks at the first cell of the second line, and takes nothing. */
const Variant *validate_guess_variant(Scanner *input);

bool validate_input(const Variant *variant, MazeLimits limits, Scanner *input, InputFault *fault);

/* The same for a test of a subtask, each of whose mazes must also meet `require`. */
bool validate_subtask_input(const Variant *variant, MazeLimits limits, const Requirements *require,
                            Scanner *input, InputFault *fault);

#endif
