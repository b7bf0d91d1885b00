#include "package/write/programs.h"

#include <inttypes.h>

#include "base/resource.h"

char *standalone_source(const PackageBuilder *builder, ProgramRole role) {
    static const char *const resources[] = {[PROGRAM_CHECKER] = "standalone/checker.c",
                                            [PROGRAM_VALIDATOR] = "standalone/validator.c",
                                            [PROGRAM_SOLUTION] = "standalone/solution.c"};
    const Spec *const spec = &builder->spec;
    const MazeLimits *const mazes = &spec->limits.mazes;
    GString *const source = g_string_new(NULL);
    g_string_append_printf(source, "#define PUSHKIT_VARIANT \"%s\"\n", spec->variant->name);
    if (role != PROGRAM_SOLUTION)
        g_string_append_printf(source, "#define PUSHKIT_CONVENTION \"%s\"\n",
                               builder->format->convention);
    if (role == PROGRAM_CHECKER)
        g_string_append_printf(source, "#define PUSHKIT_TIES %s\n",
                               spec->ties == TIES_ANY ? "TIES_ANY" : "TIES_CANONICAL");
    if (role == PROGRAM_VALIDATOR)
        g_string_append_printf(source,
                               "#define PUSHKIT_ROWS %d\n#define PUSHKIT_COLUMNS %d\n"
                               "#define PUSHKIT_MAZES %" PRId64 "\n",
                               mazes->rows, mazes->columns, mazes->mazes);
    g_string_append(source, resource_bytes(resources[role], NULL));
    return g_string_free(source, FALSE);
}

void builder_add_program(PackageBuilder *builder, ProgramRole role, const char *name) {
    g_autofree char *source = standalone_source(builder, role);
    builder_add_text(builder, source, "%s", name);
}
