/* The reference solution that goes into packages. A package defines the variant ahead of this. */
#include <inttypes.h>
#ifdef PUSHKIT_PACE_MS
#include <time.h>
#endif

#include "solver/answer_file.h"

#ifndef PUSHKIT_VARIANT
#define PUSHKIT_VARIANT "" /* the input's cells tell */
#endif

int main(void) {
    Scanner input = scanner_of_file(stdin);
    MazeReader reader = reader_start(&input, variant_named(PUSHKIT_VARIANT));
    const ReadResult result = answer_file(&reader, stdout);
#ifdef PUSHKIT_PACE_MS
    /* For a judge that derives its time limit from the slowest accepted run. */
    if (scanner_offset(&input) == PUSHKIT_PACED_INPUT_BYTES)
        while ((double)clock() / CLOCKS_PER_SEC * 1000 < PUSHKIT_PACE_MS) continue;
#endif
    scanner_free(&input);
    if (result == READ_FAULT)
        fprintf(stderr, "input:%" PRId64 ":%" PRId64 ": %s\n", reader.fault.place.line,
                reader.fault.place.column, reader.fault.message);
    return result == READ_END ? 0 : 2;
}
