/* The reference solution that goes into packages. A package defines the variant ahead of this. */
#include <inttypes.h>

#include "solver/answer_file.h"

#ifndef PUSHKIT_VARIANT
#define PUSHKIT_VARIANT "" /* the input's cells tell */
#endif

int main(void) {
    Scanner input = scanner_of_file(stdin);
    MazeReader reader = reader_start(&input, variant_named(PUSHKIT_VARIANT));
    const ReadResult result = answer_file(&reader, stdout);
    scanner_free(&input);
    if (result == READ_FAULT)
        fprintf(stderr, "input:%" PRId64 ":%" PRId64 ": %s\n", reader.fault.place.line,
                reader.fault.place.column, reader.fault.message);
    return result == READ_END ? 0 : 2;
}
