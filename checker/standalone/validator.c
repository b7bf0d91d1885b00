/* The input validator that goes into packages. A package defines the settings ahead of this text.
 * The arguments --rows N, --columns N and --mazes N tighten them for a group of tests. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "checker/convention.h"
#include "checker/standalone/settings.h"
#include "checker/validate.h"

#ifndef PUSHKIT_CONVENTION
#define PUSHKIT_CONVENTION "icpc"
#endif
#ifndef PUSHKIT_ROWS
#define PUSHKIT_ROWS variant->classic_side
#endif
#ifndef PUSHKIT_COLUMNS
#define PUSHKIT_COLUMNS variant->classic_side
#endif
#ifndef PUSHKIT_MAZES
#define PUSHKIT_MAZES INT64_MAX
#endif

static int64_t tightened(int64_t limit, const char *flag, int argc, char **argv) {
    for (int i = 1; i + 1 < argc; i++) {
        const int64_t given = strcmp(argv[i], flag) == 0 ? strtoll(argv[i + 1], NULL, 10) : limit;
        if (given >= 0 && given < limit) limit = given;
    }
    return limit;
}

int main(int argc, char **argv) {
    const Convention *const convention = convention_named(PUSHKIT_CONVENTION);
    Scanner input = scanner_of_file(stdin);
    const Variant *variant = packaged_variant();
    if (!variant) variant = validate_guess_variant(&input);
    const MazeLimits limits = {(int)tightened(PUSHKIT_ROWS, "--rows", argc, argv),
                               (int)tightened(PUSHKIT_COLUMNS, "--columns", argc, argv),
                               tightened(PUSHKIT_MAZES, "--mazes", argc, argv)};
    InputFault fault;
    const bool valid = validate_input(variant, limits, &input, &fault);
    scanner_free(&input);
    if (valid) return convention->valid_status;
    fprintf(stderr, "input:%" PRId64 ":%" PRId64 ": %s\n", fault.place.line, fault.place.column,
            fault.message);
    return convention->invalid_status;
}
