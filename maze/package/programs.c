#include "maze/package/programs.h"

#include <inttypes.h>

#include "toolkit/base/resource.h"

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

const char *validator_group_name(const Group *group) {
    /* No group's own name has a '+'. */
    return group ? group->name : "secret+";
}

bool validator_has_requirements(const Spec *spec) {
    for (guint i = 0; i < spec->groups->len; i++)
        if (requirements_are_given(&spec_group(spec, i)->require)) return true;
    return false;
}

/* The narrowest requirements that each of the groups implies. */
static Requirements shared_requirements(const Spec *spec, bool samples_too) {
    Requirements shared = {0};
    bool is_first = true;
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *const group = spec_group(spec, i);
        if (group->is_sample && !samples_too) continue;
        for (RequiredTrait trait = 0; trait < REQUIRE_COUNT; trait++) {
            const Requirement own = group->require.of[trait];
            const Requirement others = is_first ? own : shared.of[trait];
            shared.of[trait] = (Requirement){own.is_given && others.is_given,
                                             MIN(own.low, others.low), MAX(own.high, others.high)};
        }
        is_first = false;
    }
    return shared;
}

static bool has_more_than(const Requirements *own, const Requirements *shared) {
    for (RequiredTrait trait = 0; trait < REQUIRE_COUNT; trait++) {
        const Requirement a = own->of[trait], b = shared->of[trait];
        if (a.is_given && (!b.is_given || a.low != b.low || a.high != b.high)) return true;
    }
    return false;
}

void builder_note_unenforced(PackageBuilder *builder, bool samples_too) {
    const Spec *const spec = &builder->spec;
    const Requirements shared = shared_requirements(spec, samples_too);
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *const group = spec_group(spec, i);
        if ((samples_too || !group->is_sample) && has_more_than(&group->require, &shared))
            builder_note(builder,
                         "this judge does not tell the validator a test's group, so what '%s' "
                         "requires is checked only if you run it with --group %s",
                         group->name, group->name);
    }
}

/* Two braces in a row would be a placeholder to the ICPC tools. */
static void append_group(GString *source, const char *name, MazeLimits limits,
                         const Requirements *require) {
    g_string_append_printf(source, " \\\n    {\"%s\", {%d, %d, %" PRId64 "}, { { ", name,
                           limits.rows, limits.columns, limits.mazes);
    for (RequiredTrait trait = 0; trait < REQUIRE_COUNT; trait++) {
        const Requirement each = require->of[trait];
        g_string_append_printf(source, "{%s, %" PRId64 ", %" PRId64 "}, ", truth(each.is_given),
                               each.low, each.high);
    }
    g_string_append(source, "} } },");
}

static void define_groups(GString *source, const Spec *spec) {
    const Requirements of_all = shared_requirements(spec, true);
    const Requirements of_secret = shared_requirements(spec, false);
    g_string_append(source, "#define PUSHKIT_GROUPS");
    append_group(source, "", spec->limits.mazes, &of_all);
    append_group(source, validator_group_name(NULL), spec->limits.mazes, &of_secret);
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *const group = spec_group(spec, i);
        append_group(source, group->name, group->limits, &group->require);
    }
    g_string_append_c(source, '\n');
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
    if (role == PROGRAM_VALIDATOR) define_groups(source, spec);
    g_string_append(source, resource_bytes(resources[role], NULL));
    return g_string_free(source, FALSE);
}

void builder_add_program(PackageBuilder *builder, ProgramRole role, const char *name) {
    g_autofree char *source = standalone_source(builder, role);
    builder_add_text(builder, source, "%s", name);
}
