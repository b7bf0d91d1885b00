/* The single-file programs of checker/standalone/, as the jury's programs of a package. */
#include <inttypes.h>

#include "maze/package/inspect.h"
#include "maze/package/package.h"
#include "toolkit/base/resource.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/generate/tests_lock.h"

/* For --group, where a judge keeps all the secret groups in one folder. The validator then checks
 * what they share. No group's own name has a '+'. */
#define ALL_SECRET_GROUPS "secret+"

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

static bool has_requirements(const Spec *spec) {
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

static void note_unvalidated(PackageBuilder *builder, bool samples_too) {
    const Spec *const spec = maze_spec(builder->source);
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
    g_string_append_printf(source, " \\\n    {\"%s\", {%d, %d, %" PRId64 ", %" PRId64 "}, { { ",
                           name, limits.rows, limits.columns, limits.mazes, limits.cells);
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
    append_group(source, "", spec->maze_limits, &of_all);
    append_group(source, ALL_SECRET_GROUPS, spec->maze_limits, &of_secret);
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *const group = spec_group(spec, i);
        append_group(source, group->name, group->limits, &group->require);
    }
    g_string_append_c(source, '\n');
}

char *standalone_source(const Spec *spec, const char *convention, ProgramRole role) {
    static const char *const resources[] = {[PROGRAM_CHECKER] = "standalone/checker.c",
                                            [PROGRAM_VALIDATOR] = "standalone/validator.c",
                                            [PROGRAM_SOLUTION] = "standalone/solution.c"};
    const MazeLimits *const mazes = &spec->maze_limits;
    GString *const source = g_string_new(NULL);
    define_variant(source, spec->variant);
    if (role == PROGRAM_SOLUTION && spec->input_file)
        g_string_append_printf(source, "#define PUSHKIT_INPUT_FILE \"%s\"\n", spec->input_file);
    if (role == PROGRAM_SOLUTION && spec->output_file)
        g_string_append_printf(source, "#define PUSHKIT_OUTPUT_FILE \"%s\"\n", spec->output_file);
    if (role != PROGRAM_SOLUTION)
        g_string_append_printf(source, "#define PUSHKIT_CONVENTION \"%s\"\n", convention);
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

/* A tool that converts a Polygon package compiles the checker against a testlib.h of its own,
 * changed to speak its judge's protocol. So a checker that merely imitates testlib would convert
 * without a complaint, and then give wrong verdicts.
 *
 * Our names would clash with testlib's, so they go into a namespace. The standard headers must stay
 * outside it. */
static char *through_testlib(const char *checker) {
    g_auto(GStrv) lines = g_strsplit(checker, "\n", -1);
    g_autoptr(GString) headers = g_string_new(NULL), body = g_string_new(NULL);
    for (GStrv line = lines; *line; line++)
        g_string_append_printf(g_str_has_prefix(*line, "#include <") ? headers : body, "%s\n",
                               *line);
    return g_strdup_printf("%s\nnamespace pushkit {\n%s}\n\n%s", headers->str, body->str,
                           resource_bytes("maze/package/assets/testlib_main.cpp", NULL));
}

static const char *convention_of(CallForm call) {
    if (call.reply == REPLY_42) return "icpc";
    if (call.reply == REPLY_SHARE) return "cms";
    return call.reply == REPLY_STATUS ? "hustoj" : "testlib";
}

static char *source_for(const PackageBuilder *builder, ProgramRole role) {
    return standalone_source(maze_spec(builder->source), convention_of(builder->format->call),
                             role);
}

/* Takes over `source`. */
static void set_program(FileSet *program, const char *name, char *source) {
    g_autoptr(GBytes) bytes = g_bytes_new_take(source, strlen(source));
    g_ptr_array_set_size(program, 0);
    file_set_add(program, name, bytes);
}

static const char *group_for_validator(const Problem *problem, guint subtask) {
    return problem->is_scored || subtask_is_samples(problem, subtask)
               ? problem_group(problem, subtask)->name
               : ALL_SECRET_GROUPS;
}

static void set_validator_flags(const Spec *spec, const Problem *problem) {
    for (guint i = 0; i < problem->tests->len && (problem->is_scored || has_requirements(spec));
         i++) {
        TestCase *const test = problem_test(problem, i);
        const char *const group = group_for_validator(problem, test->group);
        g_autoptr(GString) flags = g_string_new(NULL);
        if (problem->is_scored) {
            const MazeLimits limits = spec_group_named(spec, group)->limits;
            g_string_printf(flags, "--rows %d --columns %d --mazes %" PRId64 " ", limits.rows,
                            limits.columns, limits.mazes);
        }
        g_string_append_printf(flags, "--group %s", group);
        g_assert(!test->validator_flags);
        test->validator_flags = g_strsplit(flags->str, " ", -1);
    }
}

static bool answers_have_letters(const Variant *variant) {
    g_autofree char *words = g_strconcat(variant->heading, variant->impossible, NULL);
    return variant->asks == ANSWER_ROUTE || strpbrk(words, G_CSET_a_2_z G_CSET_A_2_Z);
}

static void add_programs(PackageBuilder *builder) {
    const Spec *const spec = maze_spec(builder->source);
    const PackageFormat *const format = builder->format;
    const bool is_icpc = format->call.reply == REPLY_42;
    builder->comparing_would_do = !rules_need_checker(spec_check_rules(spec));
    /* The other judges mind where the lines break, and our checker does not. */
    if (!builder->comparing_would_do || !is_icpc) {
        g_autofree char *checker = source_for(builder, PROGRAM_CHECKER);
        if (format->lends_testlib)
            set_program(builder->checker, "checker.cpp", through_testlib(checker));
        else set_program(builder->checker, "checker.c", g_steal_pointer(&checker));
    }
    /* The ICPC's comparison ignores case unless told, and BAPCtools expects ours to as well. */
    if (is_icpc && answers_have_letters(spec->variant) &&
        (!builder->checker->len || format->has_self_tests))
        builder->checker_flags = g_strsplit("case_sensitive", " ", -1);
    set_program(builder->validator, is_icpc ? "validator/validator.c" : "validator.c",
                source_for(builder, PROGRAM_VALIDATOR));
    set_validator_flags(spec, builder->problem);
    set_program(builder->solution, "solution.c", source_for(builder, PROGRAM_SOLUTION));
}

static void number_subtasks(PackageBuilder *builder, const GArray *order) {
    GString *const source = g_string_new("#define PUSHKIT_BATCHES");
    for (guint i = 0; i < order->len; i++)
        g_string_append_printf(
            source, " \"%s\",",
            group_for_validator(builder->problem, g_array_index(order, guint, i)));
    g_autofree char *validator = source_for(builder, PROGRAM_VALIDATOR);
    g_string_append_printf(source, "\n%s", validator);
    set_program(builder->validator, "validator.c", g_string_free(source, FALSE));
}

static char *paced_solution(const PackageBuilder *builder, int64_t pace_ms, int64_t input_bytes) {
    g_autofree char *solution = source_for(builder, PROGRAM_SOLUTION);
    return g_strdup_printf(
        "/* Sets the time limit, by taking this long on the input of this size. */\n"
        "#define PUSHKIT_PACE_MS %" PRId64 "\n#define PUSHKIT_PACED_INPUT_BYTES %" PRId64 "\n%s",
        pace_ms, input_bytes, solution);
}

static bool check_problem(const Problem *problem, const Observer *observer, GError **error) {
    const Spec *const spec = maze_spec(problem);
    bool has_secret = false;
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestRange tests = subtask_tests(problem, i);
        if (tests.first == tests.end && problem_group(problem, i)->points > 0)
            return FAIL(error, STATUS_UNABLE, "%s: the group '%s' has points but no tests",
                        spec->spec_path, problem_group(problem, i)->name);
        has_secret = has_secret ||
                     (tests.first < tests.end && !problem_test(problem, tests.first)->is_sample);
    }
    if (!has_secret)
        return FAIL(error, STATUS_UNABLE,
                    "%s: a package needs a secret test; add a group that is not named 'sample'",
                    spec->spec_path);
    for (guint i = 0; i < problem->findings->items->len; i++)
        observer_warn(observer, "%s", checks_at(problem->findings, i)->message);
    g_autoptr(GError) drift = NULL;
    if (!tests_lock_check(spec->folder, problem->tests, &drift))
        observer_warn(observer, "%s", drift->message);
    return true;
}

const PackageHooks maze_package_hooks = {.check = check_problem,
                                         .add_programs = add_programs,
                                         .number_subtasks = number_subtasks,
                                         .note_unvalidated = note_unvalidated,
                                         .join_tests = maze_join_tests,
                                         .add_self_tests = maze_add_self_tests,
                                         .paced_solution = paced_solution,
                                         .manifest_keys = maze_manifest_keys};
