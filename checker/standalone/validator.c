/* The input validator that goes into packages. A package defines the settings ahead of this text.
 * With the arguments --group NAME, it holds the input to the limits and requirements of that group
 * of tests; without, to what all groups share. --rows N, --columns N and --mazes N tighten the
 * limits further. */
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

typedef struct {
    const char *name;
    MazeLimits limits;
    Requirements require;
} TestGroup;

/* A group named "" is used when none is asked for. */
static const char *group_asked_for(int argc, char **argv) {
#ifdef PUSHKIT_BATCHES
    /* DMOJ passes the number of the test's batch, from 1, and then the test's. */
    static const char *const batches[] = {"", PUSHKIT_BATCHES};
    const long batch = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    if (batch > 0 && batch < (long)(sizeof batches / sizeof *batches)) return batches[batch];
#endif
    for (int i = 1; i + 1 < argc; i++)
        if (strcmp(argv[i], "--group") == 0) return argv[i + 1];
    return "";
}

/* NULL if there is none of that name. */
static const TestGroup *group_named(const char *name) {
#ifdef PUSHKIT_GROUPS
    static const TestGroup groups[] = {PUSHKIT_GROUPS};
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
        if (strcmp(groups[i].name, name) == 0) return &groups[i];
#endif
    (void)name;
    return NULL;
}

static int64_t tightened(int64_t limit, const char *flag, int argc, char **argv) {
    for (int i = 1; i + 1 < argc; i++) {
        const int64_t given = strcmp(argv[i], flag) == 0 ? strtoll(argv[i + 1], NULL, 10) : limit;
        if (given >= 0 && given < limit) limit = given;
    }
    return limit;
}

int main(int argc, char **argv) {
    const Convention *const convention = convention_named(PUSHKIT_CONVENTION);
    const char *const group_name = group_asked_for(argc, argv);
    const TestGroup *const group = group_named(group_name);
    if (*group_name && !group) {
        fprintf(stderr, "the problem has no group '%s'\n", group_name);
        return convention->invalid_status;
    }
    Scanner input = scanner_of_file(stdin);
    const Variant *variant = packaged_variant();
    if (!variant) variant = validate_guess_variant(&input);
    MazeLimits limits = {PUSHKIT_ROWS, PUSHKIT_COLUMNS, PUSHKIT_MAZES, 0};
    if (group) limits = group->limits;
    limits.rows = (int)tightened(limits.rows, "--rows", argc, argv);
    limits.columns = (int)tightened(limits.columns, "--columns", argc, argv);
    limits.mazes = tightened(limits.mazes, "--mazes", argc, argv);
    InputFault fault;
    const bool valid =
        validate_subtask_input(variant, limits, group ? &group->require : NULL, &input, &fault);
    scanner_free(&input);
    if (valid) return convention->valid_status;
    fprintf(stderr, "input:%" PRId64 ":%" PRId64 ": %s\n", fault.place.line, fault.place.column,
            fault.message);
    return convention->invalid_status;
}
