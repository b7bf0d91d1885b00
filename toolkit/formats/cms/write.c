/* A task folder for CMS, in the layout of its loader italy_yaml. */
#include <inttypes.h>
#include <math.h>

#include "toolkit/formats/cms/cms.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"

/* CMS would round scores to whole points. */
enum { SCORE_DIGITS = 4 };

/* NULL for a checker that is a script, or is built already. */
static const char *build_line(const PackageBuilder *builder) {
    const char *const name = builder->checker->len ? program_name(builder->checker) : "";
    if (g_str_has_suffix(name, ".c")) return "gcc -O2 -static -s -o checker checker.c -lm";
    if (!g_str_has_suffix(name, ".cpp")) return NULL;
    return builder->needs_cpp20 ? "g++ -std=gnu++20 -O2 -static -s -o checker checker.cpp"
                                : "g++ -std=gnu++17 -O2 -static -s -o checker checker.cpp";
}

/* CMS runs check/checker as it is; with the source alone it would silently compare texts. */
static bool add_checker(PackageBuilder *builder, GError **error) {
    const char *const line = build_line(builder);
    if (!line) builder_add(builder, program_text(builder->checker), "check/checker");
    if (!line || !builder->materials->statements) return true;
    builder_add_files(builder, builder->checker, "check/");
    char *names[] = {file_set_at(builder->checker, 0)->name, NULL};
    g_autoptr(Program) made = compilation_run_line(line, builder->checker, names,
                                                   builder->materials->judging->isolation, error);
    if (!made) return false;
    GBytes *const program = file_set_find(made->files, "checker");
    if (!program) {
        g_autofree char *complaint = first_complaint(made->compile_error);
        return FAIL(error, STATUS_JURY_FAULT, "'%s' failed: %s", line, complaint);
    }
    builder_add(builder, program, "check/checker");
    return true;
}

/* Without subtasks, CMS gives each test an equal share, which need not be a whole number. */
static bool has_equal_shares(const Problem *problem) {
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->needs->len ||
            fabs(problem_group(problem, i)->points - problem_group(problem, 0)->points) > 1e-9)
            return false;
    return problem->is_scored && problem->groups->len > 1 &&
           problem->groups->len == problem->tests->len;
}

/* Gives the number of test cases. */
static guint add_tests(PackageBuilder *builder) {
    g_autoptr(Problem) problem = builder_without_needs(builder);
    g_autoptr(GString) plan = g_string_new(NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        if (i == subtask_tests(problem, test->group).first)
            g_string_append_printf(plan, "#ST: %d\n",
                                   (int)problem_group(problem, test->group)->points);
        g_string_append_printf(plan, "#COPY: %s\n", test->name);
        builder_add_copy(builder, test->input_path, "input/input%u.txt", i);
        builder_add_copy(builder, test->answer_path, "output/output%u.txt", i);
    }
    if (!has_equal_shares(builder->problem)) builder_add_text(builder, plan->str, "gen/GEN");
    g_autoptr(GPtrArray) samples = builder_samples(builder);
    for (guint i = 0; i < samples->len; i++) {
        const TestCase *const sample = samples->pdata[i];
        builder_add_copy(builder, sample->input_path, "att/sample%u.in", i + 1);
        builder_add_copy(builder, sample->answer_path, "att/sample%u.out", i + 1);
    }
    return problem->tests->len;
}

/* Other languages are attachments, which every release of CMS takes, whatever the language. */
static void add_statements(PackageBuilder *builder) {
    for (guint i = 0; i < builder_statement_count(builder); i++) {
        g_autoptr(GBytes) pdf = builder_pdf(builder, i);
        if (i == 0) builder_add(builder, pdf, "statement/statement.pdf");
        else builder_add(builder, pdf, "att/statement.%s.pdf", builder_language(builder, i));
    }
    builder_add_attachments(builder, "att/");
}

static void add_settings(PackageBuilder *builder, guint test_count) {
    const Problem *const problem = builder->problem;
    /* The loader warns of a title that equals the name. */
    g_autofree char *title =
        g_strconcat(g_str_equal(builder_title(builder), problem->id) ? "Task " : "",
                    builder_title(builder), NULL);
    g_autoptr(GString) yaml = g_string_new(NULL);
    append_yaml_line(yaml, "name: ", problem->id);
    append_yaml_line(yaml, "title: ", title);
    append_yaml_line(yaml, "primary_language: ", builder_language(builder, 0));
    g_string_append_printf(yaml,
                           "time_limit: %s\nmemory_limit: %" PRId64 "\nn_input: %u\n"
                           "infile: \"%s\"\noutfile: \"%s\"\npublic_testcases: all\n"
                           "token_mode: disabled\nscore_mode: max_subtask\n",
                           seconds_text(problem->limits.time_ms).text,
                           mebibytes_of(problem->limits.memory_bytes), test_count,
                           name_or_empty(problem->input_file), name_or_empty(problem->output_file));
    const ScoreStyle rounding = builder->source->scoring;
    if (has_equal_shares(problem))
        g_string_append_printf(yaml, "total_value: %s\n",
                               score_text(problem_max_score(problem)).text);
    if (has_equal_shares(problem) || builder->gives_partial)
        g_string_append_printf(yaml, "score_precision: %d\n",
                               rounding.rounding ? rounding.digits : SCORE_DIGITS);
    builder_add_text(builder, yaml->str, "task.yaml");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    if (!has_equal_shares(builder->problem))
        builder_scale_points(builder, PASS_SCORE, "CMS takes only whole points with that total");
    add_settings(builder, add_tests(builder));
    builder_add_files(builder, builder->solution, "sol/");
    if (!package_hooks_of(builder->source)) builder_add_jury(builder, "sol", true);
    add_statements(builder);
    return !builder->checker->len || add_checker(builder, error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->problem->id;
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "On the CMS server, in a folder that you may write to:\n"
                    "  unzip %s && cmsImportTask -c CONTEST_ID %s\n",
                    path, id);
    if (builder->checker->len && g_str_has_suffix(program_name(builder->checker), ".py"))
        g_string_append(text, "The workers need /usr/bin/python3, for the checker.\n");
    if (build_line(builder))
        g_string_append_printf(text,
                               "If the workers have another kind of CPU, build the checker on one "
                               "of them first:\n  (cd %s/check && %s)\n",
                               id, build_line(builder));
    return g_string_free(text, FALSE);
}

const PackageFormat format_cms = {
    .name = "cms",
    .judge = "CMS",
    .suffix = ".zip",
    .is_wrapped = true,
    .has_file_io = true,
    .call = {"iao", NULL, REPLY_SHARE},
    .partial_call = {"iao", NULL, REPLY_SHARE, PARTIAL_SHARE},
    .comparison = CMS_COMPARISON,
    .takes_python = true,
    .slow_languages = "CMS gives every language the same time.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
