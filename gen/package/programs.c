#include "gen/package/programs.h"

#include <inttypes.h>

#include "checker/batch/resource.h"

char *program_source(const Draft *draft, ProgramRole role) {
    static const char *const resources[] = {[PROGRAM_CHECKER] = "standalone/checker.c",
                                            [PROGRAM_VALIDATOR] = "standalone/validator.c",
                                            [PROGRAM_SOLUTION] = "standalone/solution.c"};
    const Problem *const problem = &draft->problem;
    const MazeLimits *const mazes = &problem->limits.mazes;
    GString *const source = g_string_new(NULL);
    g_string_append_printf(source, "#define PUSHKIT_VARIANT \"%s\"\n", problem->variant->name);
    if (role != PROGRAM_SOLUTION)
        g_string_append_printf(source, "#define PUSHKIT_CONVENTION \"%s\"\n",
                               draft->format->convention);
    if (role == PROGRAM_CHECKER)
        g_string_append_printf(source, "#define PUSHKIT_TIES %s\n",
                               problem->ties == TIES_ANY ? "TIES_ANY" : "TIES_CANONICAL");
    if (role == PROGRAM_VALIDATOR)
        g_string_append_printf(source,
                               "#define PUSHKIT_ROWS %d\n#define PUSHKIT_COLUMNS %d\n"
                               "#define PUSHKIT_MAZES %" PRId64 "\n",
                               mazes->rows, mazes->columns, mazes->mazes);
    g_string_append(source, resource_bytes(resources[role], NULL));
    return g_string_free(source, FALSE);
}

void draft_add_program(Draft *draft, ProgramRole role, const char *name) {
    g_autofree char *source = program_source(draft, role);
    draft_add_text(draft, source, "%s", name);
}
