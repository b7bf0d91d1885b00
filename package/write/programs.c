#include "package/write/programs.h"

#include <inttypes.h>

#include "base/resource.h"

/* In octal, no character can end the literal, make a trigraph, or mean anything to a judge. */
static void append_literal(GString *source, const char *text) {
    g_string_append_c(source, '"');
    for (; *text; text++) {
        if (g_ascii_isalnum(*text) || strchr(" #.:-{}", *text)) g_string_append_c(source, *text);
        else g_string_append_printf(source, "\\%03o", (unsigned char)*text);
    }
    g_string_append(source, "\", ");
}

static const char *truth(bool value) { return value ? "true" : "false"; }

/* The fields stand in the order of their declarations. */
static void define_variant(GString *source, const Variant *variant) {
    if (variant_is_classic(variant)) {
        g_string_append_printf(source, "#define PUSHKIT_VARIANT \"%s\"\n", variant->name);
        return;
    }
    g_string_append_printf(source, "#define PUSHKIT_NOTATION {\"%s\", %d, (Framing)%d, %s, %s, ",
                           variant->name, variant->classic_side, variant->cases,
                           truth(variant->empty_line_between_mazes), truth(variant->columns_first));
    append_literal(source, variant->symbols);
    g_string_append_printf(source, "%s, (AnswerKind)%d, ", truth(variant->spaced), variant->asks);
    append_literal(source, variant->letters);
    append_literal(source, variant->impossible);
    append_literal(source, variant->heading);
    g_string_append_printf(source, "%s}\n", truth(variant->empty_line_after_answer));
}

char *standalone_source(const PackageBuilder *builder, ProgramRole role) {
    static const char *const resources[] = {[PROGRAM_CHECKER] = "standalone/checker.c",
                                            [PROGRAM_VALIDATOR] = "standalone/validator.c",
                                            [PROGRAM_SOLUTION] = "standalone/solution.c"};
    const Spec *const spec = &builder->spec;
    const MazeLimits *const mazes = &spec->limits.mazes;
    GString *const source = g_string_new(NULL);
    define_variant(source, spec->variant);
    if (role == PROGRAM_SOLUTION && spec->input_file)
        g_string_append_printf(source, "#define PUSHKIT_INPUT_FILE \"%s\"\n", spec->input_file);
    if (role == PROGRAM_SOLUTION && spec->output_file)
        g_string_append_printf(source, "#define PUSHKIT_OUTPUT_FILE \"%s\"\n", spec->output_file);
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
