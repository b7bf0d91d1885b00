/* Version 2025-09 of the ICPC package, for BAPCtools. */
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/icpc/tree.h"
#include "toolkit/formats/icpc/write_submissions.h"

/* BAPCtools has headings for these languages, and fails to build a PDF in any other. */
static const char *const typeset_languages[] = {"da", "de", "en", "es", "fr",
                                                "id", "is", "nl", NULL};

static void note_typesetting(PackageBuilder *builder, const GArray *typeset) {
    for (guint i = 0; i < typeset->len; i++) {
        const guint index = g_array_index(typeset, guint, i);
        const char *const language = builder_language(builder, index);
        g_autoptr(GError) cause = NULL;
        if (!g_strv_contains(typeset_languages, language))
            builder_note(builder,
                         "'bt pdf' will need a file latex/lang/%s.tex in the contest's folder",
                         language);
        if (!builder_fits_latex(builder, index, ENGINE_PDFLATEX, &cause))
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
static void append_names(GString *yaml, PackageBuilder *builder, const GArray *statements) {
    g_string_append(yaml, "name:\n");
    for (guint i = 0; i < statements->len; i++) {
        const char *const language = builder_language(builder, g_array_index(statements, guint, i));
        const char *const name = builder_title_in(builder, language);
        g_string_append_printf(yaml, "  \"%s\"", language);
        append_yaml_line(yaml, ": ", name);
        note_tex_signs(builder, name);
    }
}

static void append_credits(GString *yaml, const Credits *credits) {
    if (credits->author) {
        g_auto(GStrv) authors =
            g_regex_split_simple(" *(?:(?:,|&| and ) *(?:and )?)+", credits->author, 0, 0);
        g_string_append(yaml, "credits:\n  authors:\n");
        for (GStrv author = authors; *author; author++)
            if (**author) append_yaml_line(yaml, "    - ", *author);
    }
    append_yaml_line(yaml, "source:\n  name: ", credits->source);
    if (credits->source) append_yaml_line(yaml, "  url: ", credits->source_url);
}

/* The limit must be a multiple of the resolution. */
static void append_time_limit(GString *yaml, int64_t time_ms) {
    int64_t resolution_ms = MS_PER_SECOND;
    while (time_ms % resolution_ms != 0) resolution_ms /= 10;
    g_string_append_printf(yaml, "  time_limit: %s\n", seconds_text(time_ms).text);
    if (resolution_ms < MS_PER_SECOND)
        g_string_append_printf(yaml, "  time_resolution: %s\n", seconds_text(resolution_ms).text);
}

static void append_arguments(GString *yaml, const char *key, GStrv words) {
    if (!words || !*words) return;
    g_string_append_printf(yaml, "%s: [", key);
    for (GStrv word = words; *word; word++) {
        g_autoptr(GString) quoted = g_string_new(NULL);
        append_yaml_line(quoted, "", *word);
        const bool is_plain =
            g_regex_match_simple("^(?!(true|false|null)$)(--)?[a-z][\\w+]{3,}$", *word, 0, 0);
        g_string_append_printf(yaml, "%s%s", word == words ? "" : ", ",
                               is_plain ? *word : g_strchomp(quoted->str));
    }
    g_string_append(yaml, "]\n");
}

static void add_folder_settings(PackageBuilder *builder, const char *folder,
                                GStrv validator_flags) {
    g_autoptr(GString) yaml = g_string_new(NULL);
    append_arguments(yaml, "output_validator_args", builder->checker_flags);
    append_arguments(yaml, "input_validator_args", validator_flags);
    if (yaml->len) builder_add_text(builder, yaml->str, "%s/test_group.yaml", folder);
}

static void add_settings(PackageBuilder *builder) {
    for (guint i = 0; i < builder->problem->groups->len; i++) {
        g_autofree char *folder = icpc_subtask_folder(builder->problem, i);
        add_folder_settings(builder, folder, icpc_validator_flags(builder->problem, i));
    }
    builder_note_unvalidated(builder, false);
}

static void append_type(GString *yaml, const PackageBuilder *builder) {
    const bool interacts = builder->interactor->len;
    g_string_append_printf(yaml, "type: %s\n",
                           !builder->source->task.passes ? interacts ? "interactive" : "pass-fail"
                           : interacts                   ? "[interactive, multi-pass]"
                                                         : "multi-pass");
    append_arguments(yaml, "languages", builder->source->source_rules.languages);
    append_arguments(yaml, "keywords", builder->source->credits.keywords);
}

/* An ordinary problem's are left out, since they may need flags that only their own folders give.
 */
static void add_self_tests(PackageBuilder *builder) {
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    if (builder->source->self_tests->len)
        builder_note(builder, "the tests of the checker and the validators are left out");
    if (!hooks) return;
    hooks->add_self_tests(builder);
    add_folder_settings(builder, "data/valid_output", NULL);
    add_folder_settings(builder, "data/invalid_output", NULL);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    const Problem *const problem = builder->problem;
    g_autoptr(GString) yaml = g_string_new("problem_format_version: 2025-09\n");
    append_type(yaml, builder);
    g_autoptr(GArray) typeset =
        icpc_add_statements(builder, typeset_languages, "statement/", error);
    if (!typeset) return false;
    note_typesetting(builder, typeset);
    append_names(yaml, builder, typeset);
    append_credits(yaml, &builder->source->credits);
    note_tex_signs(builder, builder->source->credits.author);
    icpc_append_identity(yaml, builder);
    icpc_append_limits(yaml, builder);
    if (builder->source->task.passes)
        g_string_append_printf(yaml, "  validation_passes: %d\n",
                               MAX(builder->source->task.passes, 2));
    append_time_limit(yaml, problem->limits.time_ms);
    builder_add_text(builder, yaml->str, "problem.yaml");
    icpc_add_programs(builder, "output_validator/");
    icpc_add_data(builder, OWN_TESTS);
    icpc_note_gaps(builder);
    add_self_tests(builder);
    add_settings(builder);
    builder_add_submissions(builder, LANGUAGES_NATIVE, PARTIAL_IS_ACCEPTED);
    return true;
}

static const char *why_no_points(const PackageOptions *options) {
    (void)options;
    return "the problem has points, and this judge knows only pass and fail; --pass-fail drops the "
           "points";
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    return g_strdup_printf("Unpack it into a contest's folder, and check it with BAPCtools:\n"
                           "  unzip %s && cd %s && bt validate && bt run\n"
                           "BAPCtools runs Python with PyPy, and fails on Python submissions where "
                           "pypy3 is missing.\n",
                           path, builder->problem->id);
}

const PackageFormat format_icpc_2025 = {
    .name = "icpc-2025",
    .judge = "BAPCtools",
    .suffix = ".zip",
    .is_wrapped = true,
    .call = {"iaf", "iaf", .reply = REPLY_42},
    .comparison = "",
    .takes_python = true,
    .takes_folders = true,
    .has_sample_folder = true,
    .has_validator = true,
    .needs_validator = true,
    .has_self_tests = true,
    .has_included_files = true,
    .has_language_list = true,
    .has_passes = true,
    .slow_languages = "BAPCtools gives every language the same time.",
    .why_no_points = why_no_points,
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
