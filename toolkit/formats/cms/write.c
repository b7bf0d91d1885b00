/* A task folder for CMS, in the layout of its loader italy_yaml. */
#include <inttypes.h>

#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/list.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"

#define CHECKER_BUILD "gcc -std=c99 -O2 -static -s -o checker checker.c"

/* CMS runs check/checker as it is; with the source alone it would silently compare texts. */
static bool add_checker(PackageBuilder *builder, GError **error) {
    builder_add_files(builder, builder->checker, "check/");
    char name[] = "checker.c";
    g_autoptr(FileSet) sources = file_set_new();
    file_set_add(sources, name, program_text(builder->checker));
    g_autoptr(Program) made = compilation_run_line(CHECKER_BUILD, sources, (char *[]){name, NULL},
                                                   builder->materials->judging->isolation, error);
    if (!made) return false;
    GBytes *const program = file_set_find(made->files, "checker");
    if (!program) {
        g_autofree char *complaint = first_complaint(made->compile_error);
        return FAIL(error, STATUS_JURY_FAULT, "'" CHECKER_BUILD "' failed: %s", complaint);
    }
    builder_add(builder, program, "check/checker");
    return true;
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
    builder_add_text(builder, plan->str, "gen/GEN");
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
    builder_add_text(builder, yaml->str, "task.yaml");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    builder_scale_points(builder, PASS_SCORE, "CMS takes no other total");
    add_settings(builder, add_tests(builder));
    builder_add_files(builder, builder->solution, "sol/");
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
    if (builder->checker->len)
        g_string_append_printf(text,
                               "If the workers have another kind of CPU, build the checker on one "
                               "of them first:\n  (cd %s/check && " CHECKER_BUILD ")\n",
                               id);
    return g_string_free(text, FALSE);
}

const PackageFormat format_cms = {
    .name = "cms",
    .judge = "CMS",
    .suffix = ".zip",
    .convention = "cms",
    .is_wrapped = true,
    .has_file_io = true,
    .compares_lines = true,
    .slow_languages = "CMS gives every language the same time.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
