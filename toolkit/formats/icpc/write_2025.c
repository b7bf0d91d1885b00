/* Version 2025-09 of the ICPC package, for BAPCtools. */
#include "maze/package/programs.h"
#include "maze/package/self_tests.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/icpc/tree.h"
#include "toolkit/formats/icpc/write_submissions.h"
#include "toolkit/formats/list.h"

/* BAPCtools has headings for these languages, and fails to build a PDF in any other. */
static const char *const typeset_languages[] = {"da", "de", "en", "es", "fr",
                                                "id", "is", "nl", NULL};

static void note_typesetting(PackageBuilder *builder, const StatementList *typeset) {
    for (guint i = 0; i < typeset->len; i++) {
        const Statement *const statement = statement_at(typeset, i);
        g_autoptr(GError) cause = NULL;
        if (!g_strv_contains(typeset_languages, statement->language))
            builder_note(builder,
                         "'bt pdf' will need a file latex/lang/%s.tex in the contest's folder",
                         statement->language);
        if (!statement_fits_latex(statement, &builder->spec, ENGINE_PDFLATEX, &cause))
            builder_note(builder, "'bt pdf' will fail unless it runs LuaLaTeX: %s", cause->message);
    }
}

/* BAPCtools pastes names and authors from problem.yaml into its TeX unescaped. Escaping them there
 * would garble them for every other reader. */
static void note_tex_signs(PackageBuilder *builder, const char *text) {
    const char *const sign = text ? strpbrk(text, "%#\\{}") : NULL;
    if (sign) builder_note(builder, "'bt pdf' may fail on the '%c' in \"%s\"", *sign, text);
}

/* The languages of the names must be those of the statements. */
static void append_names(GString *yaml, PackageBuilder *builder, const StatementList *statements) {
    g_string_append(yaml, "name:\n");
    for (guint i = 0; i < statements->len; i++) {
        const char *const language = statement_at(statements, i)->language;
        const char *const name = spec_name(&builder->spec, language);
        g_string_append_printf(yaml, "  \"%s\"", language);
        append_yaml_line(yaml, ": ", name);
        note_tex_signs(builder, name);
    }
}

static void append_credits(GString *yaml, const Spec *spec) {
    if (spec->author) {
        g_auto(GStrv) authors =
            g_regex_split_simple(" *(?:(?:,|&| and ) *(?:and )?)+", spec->author, 0, 0);
        g_string_append(yaml, "credits:\n  authors:\n");
        for (GStrv author = authors; *author; author++)
            if (**author) append_yaml_line(yaml, "    - ", *author);
    }
    append_yaml_line(yaml, "source:\n  name: ", spec->source);
    if (spec->source) append_yaml_line(yaml, "  url: ", spec->source_url);
}

/* The limit must be a multiple of the resolution. */
static void append_time_limit(GString *yaml, int64_t time_ms) {
    int64_t resolution_ms = MS_PER_SECOND;
    while (time_ms % resolution_ms != 0) resolution_ms /= 10;
    g_string_append_printf(yaml, "  time_limit: %s\n", seconds_text(time_ms).text);
    if (resolution_ms < MS_PER_SECOND)
        g_string_append_printf(yaml, "  time_resolution: %s\n", seconds_text(resolution_ms).text);
}

/* The judge's own comparison ignores case unless told, and BAPCtools expects ours to as well.
 * `group` is for the input validator, or NULL. */
static void add_folder_settings(PackageBuilder *builder, const char *folder, const char *group) {
    g_autoptr(GString) yaml = g_string_new(NULL);
    if (icpc_case_matters(&builder->spec))
        g_string_append(yaml, "output_validator_args: [case_sensitive]\n");
    if (group && validator_has_requirements(&builder->spec))
        g_string_append_printf(yaml, "input_validator_args: [--group, %s]\n", group);
    if (yaml->len) builder_add_text(builder, yaml->str, "data/%s/test_group.yaml", folder);
}

static void add_settings(PackageBuilder *builder) {
    if (builder_sample_count(builder)) add_folder_settings(builder, "sample", "sample");
    add_folder_settings(builder, "secret", validator_group_name(NULL));
    add_folder_settings(builder, "valid_output", NULL);
    add_folder_settings(builder, "invalid_output", NULL);
    builder_note_unenforced(builder, false);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    const Spec *const spec = &builder->spec;
    if (spec->is_scored)
        return FAIL_UNFIT(error, "the problem has points, and this judge knows only pass and fail; "
                                 "--pass-fail drops the points");
    g_autoptr(GString) yaml = g_string_new("problem_format_version: 2025-09\ntype: pass-fail\n");
    g_autoptr(StatementList) typeset =
        icpc_add_statements(builder, typeset_languages, "statement/", error);
    if (!typeset) return false;
    note_typesetting(builder, typeset);
    append_names(yaml, builder, typeset);
    append_credits(yaml, spec);
    note_tex_signs(builder, spec->author);
    icpc_append_identity(yaml, spec);
    icpc_append_limits(yaml, spec);
    append_time_limit(yaml, spec->limits.time_ms);
    builder_add_text(builder, yaml->str, "problem.yaml");
    if (builder_needs_checker(builder))
        builder_add_program(builder, PROGRAM_CHECKER, "output_validator/checker.c");
    icpc_add_data(builder, OWN_TESTS);
    icpc_note_gaps(builder);
    builder_add_self_tests(builder);
    add_settings(builder);
    return builder_add_submissions(builder, LANGUAGES_NATIVE, PARTIAL_IS_ACCEPTED, error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    return g_strdup_printf("Unpack it into a contest's folder, and check it with BAPCtools:\n"
                           "  unzip %s && cd %s && bt validate && bt run\n"
                           "BAPCtools runs Python with PyPy, and fails on Python submissions where "
                           "pypy3 is missing.\n",
                           path, builder->spec.id);
}

const PackageFormat format_icpc_2025 = {
    .name = "icpc-2025",
    .judge = "BAPCtools",
    .suffix = ".zip",
    .convention = "icpc",
    .is_wrapped = true,
    .slow_languages = "BAPCtools gives every language the same time.",
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
