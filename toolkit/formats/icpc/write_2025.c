/* Version 2025-09 of the ICPC package. BAPCtools reads it, unless the problem has points. */
#include <math.h>

#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/icpc/tree.h"
#include "toolkit/formats/icpc/write_lookup.h"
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

/* A reader lists the people of one role together, and translators by their language. */
static void append_people(GString *yaml, const GArray *people) {
    for (guint i = 0; i < people->len; i++) {
        const Person *const person = &g_array_index(people, Person, i);
        const bool is_new_role = i == 0 || !g_str_equal(person[-1].role, person->role);
        if (is_new_role)
            g_string_append_printf(yaml, "%s  %s:\n", i ? "" : "credits:\n", person->role);
        if (person->language &&
            (is_new_role || g_strcmp0(person[-1].language, person->language) != 0)) {
            g_autofree char *language = safe_name(person->language);
            g_string_append_printf(yaml, "    \"%s\":\n", language);
        }
        append_yaml_line(yaml, "    - ", person->name);
    }
}

static void append_credits(GString *yaml, const Problem *source) {
    const Credits *const credits = &source->credits;
    append_people(yaml, source->people);
    if (credits->author && !source->people->len) {
        g_auto(GStrv) authors =
            g_regex_split_simple(" *(?:(?:,|&| and ) *(?:and )?)+", credits->author, 0, 0);
        g_string_append(yaml, "credits:\n  authors:\n");
        for (GStrv author = authors; *author; author++)
            if (**author) append_yaml_line(yaml, "    - ", *author);
    }
    append_yaml_line(yaml, "source:\n  name: ", credits->source);
    if (credits->source) append_yaml_line(yaml, "  url: ", credits->source_url);
    append_yaml_line(yaml, "version: ", credits->version);
    /* Tools take it for a date only without quotes. */
    if (credits->embargo_until &&
        g_regex_match_simple("^\\d[\\dTZ:+-]*\\d?Z?\\z", credits->embargo_until, 0, 0))
        g_string_append_printf(yaml, "embargo_until: %s\n", credits->embargo_until);
    else append_yaml_line(yaml, "embargo_until: ", credits->embargo_until);
}

/* The limit must be a multiple of the resolution. */
static void append_time_limit(GString *yaml, int64_t time_ms) {
    int64_t resolution_ms = MS_PER_SECOND;
    while (time_ms % resolution_ms != 0) resolution_ms /= 10;
    g_string_append_printf(yaml, "  time_limit: %s\n", seconds_text(time_ms).text);
    if (resolution_ms < MS_PER_SECOND)
        g_string_append_printf(yaml, "  time_resolution: %s\n", seconds_text(resolution_ms).text);
}

/* ---- Groups */

/* Whether the checker is sure to give no score in a group that another needs. */
static bool scores_no_needed_group(const Problem *source) {
    for (guint i = 0; i < source->groups->len; i++) {
        const TestGroup *const group = problem_group(source, i);
        for (guint k = 0; k < group->needs->len; k++) {
            const GroupRules needed = problem_group(source, subtask_need(group, k))->rules;
            if (needed.score != SCORE_ALL_OR_NOTHING && !needed.is_left_out) return false;
        }
    }
    return source->checker_style.scores == SCORES_IN_SCORED_GROUPS &&
           !source->checker_style.is_unbounded;
}

static void fit_points(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    builder_scale_points(builder, (int)CLAMP(round(problem_max_score(problem)), 1, G_MAXINT),
                         "the format takes whole numbers");
    if (!builder->gives_partial || scores_no_needed_group(builder->source)) return;
    for (guint i = subtask_is_samples(problem, 0); i < problem->groups->len; i++)
        if (subtask_is_needed(problem, i))
            builder_differ(builder,
                           "the checker may give part of a test's points, which the format "
                           "forbids in '%s', since another group needs it",
                           problem_group(problem, i)->name);
}

static void append_scoring(GString *yaml, const PackageBuilder *builder, guint index) {
    const Problem *const problem = builder->problem;
    const TestGroup *const subtask = problem_group(problem, index);
    const bool has_parts = builder->gives_partial && !subtask_is_needed(problem, index);
    g_string_append_printf(yaml, "max_score: %s\nscore_aggregation: %s\n",
                           score_text(subtask->points).text,
                           subtask->rules.score != SCORE_ALL_OR_NOTHING ? "sum"
                           : has_parts                                  ? "min"
                                                                        : "pass-fail");
    for (guint i = 0; i < subtask->needs->len; i++) {
        g_autofree char *folder = icpc_subtask_folder(problem, subtask_need(subtask, i));
        g_string_append_printf(yaml, "%s- %s\n", i ? "" : "require_pass:\n",
                               folder + strlen("data/"));
    }
}

/* A folder within data/secret is a group only if it has this file. */
static void add_group_settings(PackageBuilder *builder, guint index) {
    const Problem *const problem = builder->problem;
    const TestCase *const first = builder_test(builder, subtask_tests(problem, index).first);
    g_autofree char *folder = icpc_subtask_folder(problem, index);
    g_autoptr(GString) yaml = g_string_new(NULL);
    if (problem->is_scored && !subtask_is_samples(problem, index))
        append_scoring(yaml, builder, index);
    icpc_append_arguments(yaml, "output_validator_args",
                          builder->has_subtask_flags ? first->checker_flags
                                                     : builder->checker_flags);
    icpc_append_arguments(yaml, "input_validator_args", icpc_validator_flags(problem, index));
    if (yaml->len || g_str_has_prefix(folder, "data/secret/"))
        builder_add_text(builder, yaml->len ? yaml->str : "{}\n", "%s/test_group.yaml", folder);
}

static void add_settings(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    for (guint i = 0; i < problem->groups->len; i++) add_group_settings(builder, i);
    g_autofree char *whole = g_strdup_printf("max_score: %s\nscore_aggregation: sum\n",
                                             score_text(problem_max_score(problem)).text);
    if (problem->is_scored) builder_add_text(builder, whole, "data/secret/test_group.yaml");
    else builder_note_unvalidated(builder, false);
}

/* ---- The whole */

static void append_type(GString *yaml, const PackageBuilder *builder) {
    const char *const words[] = {builder->problem->is_scored ? "scoring" : NULL,
                                 builder->interactor->len ? "interactive" : NULL,
                                 builder->source->task.passes ? "multi-pass" : NULL,
                                 builder->source->task.is_output_only ? "submit-answer" : NULL};
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (words[i]) g_string_append_printf(list, "%s%s", list->len ? ", " : "", words[i]);
    if (strchr(list->str, ',')) g_string_append_printf(yaml, "type: [%s]\n", list->str);
    else g_string_append_printf(yaml, "type: %s\n", list->len ? list->str : "pass-fail");
    icpc_append_arguments(yaml, "languages", builder->problem->source_rules.languages);
    if (builder->source->forbids_writing) g_string_append(yaml, "allow_file_writing: false\n");
    icpc_append_arguments(yaml, "keywords", builder->source->credits.keywords);
}

/* An ordinary problem's are left out, since they may need flags that only their own folders give.
 */
static void add_self_tests(PackageBuilder *builder) {
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    if (builder->source->self_tests->len)
        builder_note(builder, "the tests of the checker and the validators are left out");
    if (!hooks) return;
    hooks->add_self_tests(builder);
    g_autoptr(GString) yaml = g_string_new(NULL);
    icpc_append_arguments(yaml, "output_validator_args", builder->checker_flags);
    if (!yaml->len) return;
    builder_add_text(builder, yaml->str, "data/valid_output/test_group.yaml");
    builder_add_text(builder, yaml->str, "data/invalid_output/test_group.yaml");
}

static void add_submissions(PackageBuilder *builder) {
    const JuryList *const jury = builder->source->jury;
    bool has_accepted = builder->solution->len;
    for (guint i = 0; i < jury->len; i++) has_accepted |= jury_at(jury, i)->kind == KIND_ACCEPTED;
    if (!has_accepted && !builder_make_lookup(builder))
        builder_add(builder, program_text(builder->solution),
                    SUBMISSIONS_FOLDER "/accepted/pushkit_answers.c");
    builder_add_submissions(builder, LANGUAGES_NATIVE, PARTIAL_AS_STATED);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    const Problem *const problem = builder->problem;
    if (problem->is_scored) fit_points(builder);
    g_autoptr(GString) yaml = g_string_new("problem_format_version: 2025-09\n");
    append_type(yaml, builder);
    g_autoptr(GArray) typeset =
        icpc_add_statements(builder, typeset_languages, "statement/", error);
    if (!typeset) return false;
    note_typesetting(builder, typeset);
    append_names(yaml, builder, typeset);
    append_credits(yaml, builder->source);
    note_tex_signs(builder, builder->source->credits.author);
    icpc_append_identity(yaml, builder);
    icpc_append_limits(yaml, builder);
    append_time_limit(yaml, problem->limits.time_ms);
    builder_add_text(builder, yaml->str, "problem.yaml");
    icpc_add_programs(builder, "output_validator/");
    icpc_add_data(builder, OWN_TESTS);
    icpc_note_gaps(builder);
    if (builder->source->task.is_output_only)
        builder_note(
            builder,
            "the format does not say how outputs are handed in, and the tests have new names");
    add_self_tests(builder);
    add_settings(builder);
    add_submissions(builder);
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    if (builder->problem->is_scored)
        return g_strdup_printf("Upload %s to a judge that reads version 2025-09 of the format.\n"
                               "BAPCtools reads no points; for it, add --pass-fail.\n",
                               path);
    return g_strdup_printf(
        "Unpack it into a contest's folder, and check it with BAPCtools:\n"
        "  unzip %s && cd %s && bt validate && bt run\n"
        "BAPCtools runs Python with PyPy, and fails on Python submissions where "
        "pypy3 is missing.\n%s",
        path, builder->problem->id,
        builder->graders->len || builder->source->source_rules.include_folder
            ? "It does not read include/, so 'bt run' builds the submissions without it.\n"
            : "");
}

const PackageFormat format_icpc_2025 = {
    .name = "icpc-2025",
    .judge = "a 2025-09 judge",
    .suffix = ".zip",
    .is_wrapped = true,
    .call = {"iaf", "iaf", .reply = REPLY_42},
    .partial_call = {"iaf", "iaf", .reply = REPLY_42, .partial = PARTIAL_SHARE},
    .comparison = "",
    .takes_python = true,
    .takes_folders = true,
    .has_sample_folder = true,
    .has_validator = true,
    .needs_validator = true,
    .has_self_tests = true,
    .graders = GRADERS_ON_STREAMS,
    .has_language_list = true,
    .has_passes = true,
    .has_output_only = true,
    .has_test_supplies = true,
    .can_forbid_writing = true,
    .has_subtask_flags = true,
    .has_folder_flags = true,
    .has_needs = true,
    .has_sums = true,
    .has_credits = true,
    .slow_languages = "The format gives every language the same time.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
