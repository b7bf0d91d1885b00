#include "toolkit/formats/icpc/tree.h"

#include <inttypes.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/icpc/write_submissions.h"

/* The tools take all from a name's first dot for its extension. */
static char *numbered_name(guint number, guint count, const char *name) {
    return g_strdelimit(g_strdup_printf("%0*u-%s", MAX(digits_of(count), 2), number, name), "./",
                        '-');
}

char *icpc_subtask_folder(const Problem *problem, guint index) {
    if (subtask_is_samples(problem, index)) return g_strdup("data/sample");
    const guint first = subtask_is_samples(problem, 0) ? 1 : 0, number = index - first + 1;
    if (!problem->is_scored && problem->groups->len == first + 1) return g_strdup("data/secret");
    g_autofree char *name =
        numbered_name(number, problem->groups->len, problem_group(problem, index)->name);
    return g_strconcat("data/secret/", name, NULL);
}

static const TestCase *listed_test(const PackageBuilder *builder, const GArray *tests, guint at) {
    return builder_test(builder, g_array_index(tests, guint, at));
}

/* The length of the first folder in the tests' names, if they all share it. */
static size_t shared_folder_length(const PackageBuilder *builder, const GArray *tests) {
    const char *const first = listed_test(builder, tests, 0)->name, *const slash =
                                                                        strchr(first, '/');
    const size_t length = slash ? (size_t)(slash + 1 - first) : 0;
    for (guint i = 1; i < tests->len; i++)
        if (strncmp(listed_test(builder, tests, i)->name, first, length) != 0) return 0;
    return length;
}

void icpc_append_arguments(GString *yaml, const char *key, GStrv words) {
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

static void add_supplies(PackageBuilder *builder, const TestCase *test, const char *stem) {
    g_autoptr(GString) yaml = g_string_new(NULL);
    icpc_append_arguments(yaml, "args", test->arguments);
    if (yaml->len) builder_add_text(builder, yaml->str, "%s.yaml", stem);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) names =
        test->files_folder ? file_tree_list(test->files_folder, &error) : NULL;
    if (error) builder_differ(builder, "%s", error->message);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(test->files_folder, names->pdata[i], NULL);
        builder_add_copy(builder, path, "%s.files/%s", stem, (const char *)names->pdata[i]);
    }
}

static void add_tests(PackageBuilder *builder, const GArray *tests, const char *folder) {
    const size_t shared = shared_folder_length(builder, tests);
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *const test = listed_test(builder, tests, i);
        g_autofree char *name = numbered_name(i + 1, tests->len, test->name + shared);
        g_autofree char *stem = g_build_filename(folder, name, NULL);
        builder_add_copy(builder, test->input_path, "%s.in", stem);
        builder_add_copy(builder, test->answer_path, "%s.ans", stem);
        if (builder->format->has_test_supplies) add_supplies(builder, test, stem);
    }
}

/* The tools show such a file in place of the sample of that name. */
static void add_dialogues(PackageBuilder *builder) {
    const GArray *const examples = builder->source->examples;
    g_autoptr(GPtrArray) samples = builder_samples(builder);
    for (guint i = 0; i < examples->len; i++) {
        const Example *const example = &g_array_index(examples, Example, i);
        if (!example->dialogue_path) continue;
        const char *const own =
            i < samples->len ? ((const TestCase *)samples->pdata[i])->name : "dialogue";
        const char *const slash = strchr(own, '/');
        g_autofree char *name = numbered_name(i + 1, examples->len, slash ? slash + 1 : own);
        builder_add_copy(builder, example->dialogue_path, "data/sample/%s.interaction", name);
    }
}

/* In other languages a grader must be told to start the program, which the format cannot say. */
static void add_grader(PackageBuilder *builder, const CarriedGrader *grader) {
    g_autofree char *folder = g_strconcat("include/", grader->language, "/", NULL);
    const bool is_of_format = !grader->given.language;
    builder_check_only_linked(builder, grader);
    if (is_of_format) builder_add_files(builder, grader->files, folder);
    else if (!grader->is_restated) builder_leave_out_grader(builder, grader);
    else {
        builder_add_files(builder, grader->headers, folder);
        if (grader->entry)
            builder_add(builder, grader->entry, "%sgrader.%s", folder, grader->language);
    }
}

void icpc_add_programs(PackageBuilder *builder, const char *folder) {
    builder_add_files(builder, builder->checker, folder);
    builder_add_files(builder, builder->interactor, folder);
    if (!builder->format->graders) return;
    for (guint i = 0; i < builder->graders->len; i++)
        add_grader(builder, builder_grader(builder, i));
    if (!builder->format->has_language_list) builder_check_other_languages(builder, false);
}

void icpc_add_data(PackageBuilder *builder, FolderTests contents) {
    const Problem *const problem = builder->problem;
    guint runs = 0;
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestRange own = subtask_tests(problem, i);
        g_autofree char *folder = icpc_subtask_folder(problem, i);
        g_autoptr(GArray) tests = subtask_all_tests(problem, i);
        const bool has_samples =
            contents == OWN_TESTS_AND_NEEDED_SAMPLES && subtask_needs(problem_group(problem, i), 0);
        const guint kept = has_samples ? subtask_tests(problem, 0).end : 0;
        if (contents != OWN_AND_NEEDED_TESTS)
            g_array_remove_range(tests, kept, tests->len - kept - (own.end - own.first));
        add_tests(builder, tests, folder);
        runs += tests->len;
    }
    builder_note_repeats(builder, runs);
    add_dialogues(builder);
    builder_add_files(builder, builder->validator, "input_validators/");
}

GStrv icpc_validator_flags(const Problem *problem, guint index) {
    GStrv flags = problem_test(problem, subtask_tests(problem, index).first)->validator_flags;
    return flags && *flags ? flags : NULL;
}

void icpc_append_flags(GString *yaml, const char *key, GStrv flags) {
    if (!flags || !*flags) return;
    g_autofree char *words = g_strjoinv(" ", flags), *start = g_strconcat(key, ": ", NULL);
    /* YAML would take a lone word such as 5 or true for something other than text. */
    if (g_regex_match_simple("^(--[a-z]+ |[a-z]+_)[\\w+. -]+$", words, 0, 0))
        g_string_append_printf(yaml, "%s%s\n", start, words);
    else append_yaml_line(yaml, start, words);
}

static GArray *choose_typeset(const PackageBuilder *builder, const char *const *languages,
                              GError **error) {
    g_autoptr(GArray) fitting = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GError) cause = NULL;
    for (guint i = 0; i < builder_statement_count(builder); i++) {
        if (!builder_fits_latex(builder, i, ENGINE_LUALATEX, cause ? NULL : &cause)) continue;
        g_array_append_val(fitting, i);
        if (!languages || g_strv_contains(languages, builder_language(builder, i)))
            g_array_append_val(chosen, i);
    }
    if (!fitting->len && package_hooks_of(builder->source)) {
        g_assert(cause); /* a package has at least one statement */
        g_set_error(error, UNFIT_ERROR, 0, "it needs a statement in LaTeX, but %s", cause->message);
        return NULL;
    }
    const guint first = fitting->len ? g_array_index(fitting, guint, 0) : 0;
    if (!chosen->len) g_array_append_val(chosen, first);
    return g_steal_pointer(&chosen);
}

static void attach_statement(PackageBuilder *builder, guint index) {
    const char *const language = builder_language(builder, index);
    g_autoptr(GBytes) pdf = builder_pdf(builder, index);
    builder_add(builder, pdf, "attachments/problem.%s.pdf", language);
    g_autoptr(GError) cause = NULL;
    const bool fits = builder_fits_latex(builder, index, ENGINE_LUALATEX, &cause);
    builder_note(builder, "the statement in '%s' is an attachment, since %s", language,
                 fits ? "BAPCtools cannot typeset it" : cause->message);
}

GArray *icpc_add_statements(PackageBuilder *builder, const char *const *languages,
                            const char *folder, GError **error) {
    const StatementStyle style = {.markup = MARKUP_LATEX, .title = true, .subtasks = true};
    GArray *const typeset = choose_typeset(builder, languages, error);
    if (!typeset) return NULL;
    for (guint i = 0, next = 0; i < builder_statement_count(builder); i++) {
        const bool is_typeset = next < typeset->len && g_array_index(typeset, guint, next) == i;
        next += is_typeset;
        if (is_typeset)
            builder_add_statement(builder, i, style, "%sproblem.%s.tex", folder,
                                  builder_language(builder, i));
        else attach_statement(builder, i);
    }
    builder_add_pictures(builder, folder);
    builder_add_attachments(builder, "attachments/");
    return typeset;
}

/* One line is enough where subtasks share many tests. */
static void note_identical_inputs(PackageBuilder *builder) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        const TestCase *const test = builder_test(builder, i);
        const Digest digest = builder_digest(builder, test->input_path);
        const char *const twin = g_hash_table_lookup(names, digest.hex);
        if (twin) {
            builder_note(builder, "the judge's tools will warn that %s and %s are identical", twin,
                         test->name);
            return;
        }
        g_hash_table_insert(names, g_strdup(digest.hex), test->name);
    }
}

static const char *license_of(const PackageBuilder *builder) {
    return builder->source->credits.license ? builder->source->credits.license : "unknown";
}

void icpc_note_gaps(PackageBuilder *builder) {
    if (g_str_equal(license_of(builder), "unknown"))
        builder_note(builder, "the licence is unknown, which problemtools warns of; set 'license'");
    if (builder_sample_count(builder) == 0)
        builder_note(builder,
                     "there is no sample, which problemtools warns of; add a group 'sample'");
    note_identical_inputs(builder);
}

/* The same for the same problem, so that the package's bytes are. */
static char *uuid_of(const Problem *source) {
    if (source->credits.uuid) return g_strdup(source->credits.uuid);
    g_autofree char *both = g_strconcat(source->id, "\n", source->name, NULL);
    const Digest sum = digest_of_bytes(both, strlen(both));
    return g_strdup_printf("%.8s-%.4s-4%.3s-8%.3s-%.12s", sum.hex, sum.hex + 8, sum.hex + 12,
                           sum.hex + 15, sum.hex + 18);
}

void icpc_append_identity(GString *yaml, const PackageBuilder *builder) {
    g_autofree char *given = uuid_of(builder->source), *uuid = safe_name(given);
    g_string_append_printf(yaml, "uuid: %s\nlicense: %s\n", uuid, license_of(builder));
    append_yaml_line(yaml, "rights_owner: ", builder->source->credits.rights_owner);
}

void icpc_append_limits(GString *yaml, const PackageBuilder *builder) {
    const JudgeLimits limits = builder->problem->limits;
    const int64_t code_bytes = icpc_code_bytes(builder);
    g_string_append_printf(yaml, "limits:\n  memory: %" PRId64 "\n  output: %" PRId64 "\n",
                           mebibytes_of(limits.memory_bytes), mebibytes_of(limits.output_bytes));
    if (code_bytes != ICPC_CODE_BYTES)
        g_string_append_printf(yaml, "  code: %" PRId64 "\n",
                               (code_bytes + KIBIBYTE - 1) / KIBIBYTE);
    const SourceRules *const rules = &builder->source->source_rules;
    if (rules->compile_ms)
        g_string_append_printf(yaml, "  compilation_time: %" PRId64 "\n",
                               (rules->compile_ms + MS_PER_SECOND - 1) / MS_PER_SECOND);
    if (rules->compile_bytes)
        g_string_append_printf(yaml, "  compilation_memory: %" PRId64 "\n",
                               mebibytes_of(rules->compile_bytes));
    if (builder->source->task.passes && builder->format->has_passes)
        g_string_append_printf(yaml, "  validation_passes: %d\n",
                               MAX(builder->source->task.passes, 2));
}

/* DOMjudge knows one word after "custom", so it learns of an interactor's passes from the type. */
static void append_legacy_kind(GString *yaml, const PackageBuilder *builder) {
    const bool interacts = builder->interactor->len, is_scored = builder->problem->is_scored;
    const bool has_passes = builder->source->task.passes && builder->format->has_passes;
    const bool must_score =
        builder->gives_partial && builder->format->partial_call.partial == PARTIAL_POINTS;
    if (builder->checker->len || interacts)
        g_string_append_printf(yaml, "validation: custom%s%s\n",
                               interacts    ? " interactive"
                               : has_passes ? " multi-pass"
                                            : "",
                               must_score ? " score" : "");
    if (is_scored || (interacts && has_passes))
        g_string_append_printf(yaml, "type: %s%s\n", is_scored ? "scoring" : "pass-fail",
                               interacts && has_passes ? " multi-pass" : "");
    if (is_scored) g_string_append(yaml, "grading:\n  show_test_data_groups: true\n");
}

GString *icpc_start_legacy(PackageBuilder *builder, const char *title) {
    const Credits *const credits = &builder->source->credits;
    GString *const yaml = g_string_new(NULL);
    append_yaml_line(yaml, "name: ", title);
    append_yaml_line(yaml, "author: ", credits->author);
    append_yaml_line(yaml, "source: ", credits->source);
    if (credits->source) append_yaml_line(yaml, "source_url: ", credits->source_url);
    icpc_append_identity(yaml, builder);
    if (credits->keywords && *credits->keywords) {
        g_autofree char *words = g_strjoinv(" ", credits->keywords);
        append_yaml_line(yaml, "keywords: ", words);
    }
    if (credits->embargo_until)
        builder_note(builder, "the package cannot say that the problem is secret until %s",
                     credits->embargo_until);
    append_legacy_kind(yaml, builder);
    icpc_add_programs(builder, "output_validators/checker/");
    icpc_append_flags(yaml, "validator_flags", builder->checker_flags);
    icpc_append_limits(yaml, builder);
    return yaml;
}
