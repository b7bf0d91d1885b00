/* The reference solution that goes into packages. A package defines the settings ahead of this. */
#include <inttypes.h>
#ifdef PUSHKIT_PACE_MS
#include <time.h>
#endif

#include "solver/answer_file.h"

#include "checker/standalone/settings.h"

int main(void) {
#ifdef PUSHKIT_INPUT_FILE
    if (!freopen(PUSHKIT_INPUT_FILE, "rb", stdin)) return 2;
#endif
#ifdef PUSHKIT_OUTPUT_FILE
    if (!freopen(PUSHKIT_OUTPUT_FILE, "wb", stdout)) return 2;
#endif
    Scanner input = scanner_of_file(stdin);
    MazeReader reader = reader_start(&input, packaged_variant());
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
