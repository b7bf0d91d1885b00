/* A task folder for CMS, in the layout of its loader italy_yaml. */
#include <inttypes.h>

#include "maze/package/programs.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/list.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"

#define CHECKER_BUILD "gcc -std=c99 -O2 -static -s -o checker checker.c"

/* CMS runs check/checker as it is; with the source alone it would silently compare texts. */
static bool add_checker(PackageBuilder *builder, GError **error) {
    builder_add_program(builder, PROGRAM_CHECKER, "check/checker.c");
    char name[] = "checker.c";
    g_autoptr(FileSet) sources = file_set_new();
    file_set_add(sources, name, file_set_find(builder->files, "check/checker.c"));
    g_autoptr(Program) made = compilation_run_line(CHECKER_BUILD, sources, (char *[]){name, NULL},
                                                   builder->materials->options.isolation, error);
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
    g_autoptr(GArray) subtasks = whole_subtasks_of(builder);
    g_autoptr(GString) plan = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < subtasks->len; i++) {
        const WholeSubtask *const subtask = &g_array_index(subtasks, WholeSubtask, i);
        g_string_append_printf(plan, "#ST: %d\n", subtask->points);
        for (guint k = 0; k < subtask->tests->len; k++, count++) {
            const PackedTest *const test =
                packed_test_at(builder->tests, g_array_index(subtask->tests, guint, k));
            g_string_append_printf(plan, "#COPY: %s\n", test->file->full_name);
            builder_add(builder, test->input, "input/input%u.txt", count);
            builder_add(builder, test->answer, "output/output%u.txt", count);
        }
    }
    builder_add_text(builder, plan->str, "gen/GEN");
    for (guint i = 0; i < builder_sample_count(builder); i++) {
        builder_add(builder, packed_test_at(builder->tests, i)->input, "att/sample%u.in", i + 1);
        builder_add(builder, packed_test_at(builder->tests, i)->answer, "att/sample%u.out", i + 1);
    }
    return count;
}

/* Other languages are attachments, which every release of CMS takes, whatever the language. */
static bool add_statements(PackageBuilder *builder, GError **error) {
    for (guint i = 0; i < builder->materials->statements->len; i++) {
        const Statement *const statement = statement_at(builder->materials->statements, i);
        g_autoptr(GBytes) pdf = statement_pdf(statement, &builder->spec, error);
        if (!pdf) return false;
        if (i == 0) builder_add(builder, pdf, "statement/statement.pdf");
        else builder_add(builder, pdf, "att/statement.%s.pdf", statement->language);
    }
    return true;
}

static void add_settings(PackageBuilder *builder, guint test_count) {
    const Spec *const spec = &builder->spec;
    /* The loader warns of a title that equals the name. */
    g_autofree char *title = g_strconcat(
        g_str_equal(builder_title(builder), spec->id) ? "Task " : "", builder_title(builder), NULL);
    g_autoptr(GString) yaml = g_string_new(NULL);
    append_yaml_line(yaml, "name: ", spec->id);
    append_yaml_line(yaml, "title: ", title);
    append_yaml_line(yaml, "primary_language: ", builder_main_statement(builder)->language);
    g_string_append_printf(yaml,
                           "time_limit: %s\nmemory_limit: %" PRId64 "\nn_input: %u\n"
                           "infile: \"%s\"\noutfile: \"%s\"\npublic_testcases: all\n"
                           "token_mode: disabled\nscore_mode: max_subtask\n",
                           seconds_text(spec->limits.time_ms).text,
                           mebibytes_of(spec->limits.memory_bytes), test_count,
                           name_or_empty(spec->input_file), name_or_empty(spec->output_file));
    builder_add_text(builder, yaml->str, "task.yaml");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    builder_scale_points(builder, "CMS takes no other total");
    add_settings(builder, add_tests(builder));
    builder_add_program(builder, PROGRAM_SOLUTION, "sol/solution.c");
    return add_statements(builder, error) &&
           (!builder_needs_checker(builder) || add_checker(builder, error));
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->spec.id;
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "On the CMS server, in a folder that you may write to:\n"
                    "  unzip %s && cmsImportTask -c CONTEST_ID %s\n",
                    path, id);
    if (builder_needs_checker(builder))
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
    .pack = zip_of_builder,
    .instructions = instructions,
};
