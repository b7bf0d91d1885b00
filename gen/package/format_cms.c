/* A task folder for CMS, in the layout of its loader italy_yaml. */
#include <inttypes.h>

#include "checker/batch/call.h"
#include "checker/batch/complaint.h"
#include "gen/package/programs.h"
#include "gen/package/subtasks.h"
#include "gen/package/zip.h"

#define CHECKER_BUILD "gcc -std=c99 -O2 -static -s -o checker checker.c"

/* CMS runs check/checker as it is; with the source alone it would silently compare texts. */
static bool add_checker(Draft *draft, GError **error) {
    draft_add_program(draft, PROGRAM_CHECKER, "check/checker.c");
    g_autoptr(FileSet) sources = file_set_new(), made = NULL;
    file_set_add(sources, "checker.c", file_set_find(draft->files, "check/checker.c"));
    g_auto(GStrv) command = g_strsplit(CHECKER_BUILD, " ", 0);
    const Call call = {.isolation = draft->materials->options.isolation,
                       .command = (const char *const *)command,
                       .files = sources,
                       .limits = compile_limits};
    g_auto(Run) run = {0};
    if (!call_run(&call, &run, &made, error)) return false;
    GBytes *const program = run_succeeded(&run) ? file_set_find(made, "checker") : NULL;
    if (!program) {
        g_autofree char *end = run_describe_end(&run), *complaint = first_complaint(run.errors);
        return FAIL(error, STATUS_JURY_FAULT, "'" CHECKER_BUILD "' failed (%s): %s", end,
                    complaint);
    }
    draft_add(draft, program, "check/checker");
    return true;
}

/* Gives the number of test cases. */
static guint add_tests(Draft *draft) {
    g_autoptr(GArray) subtasks = whole_subtasks_of(draft);
    g_autoptr(GString) plan = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < subtasks->len; i++) {
        const WholeSubtask *const subtask = &g_array_index(subtasks, WholeSubtask, i);
        g_string_append_printf(plan, "#ST: %d\n", subtask->points);
        for (guint k = 0; k < subtask->tests->len; k++, count++) {
            const PackedTest *const test =
                packed_test_at(draft->tests, g_array_index(subtask->tests, guint, k));
            g_string_append_printf(plan, "#COPY: %s\n", test->file->full_name);
            draft_add(draft, test->input, "input/input%u.txt", count);
            draft_add(draft, test->answer, "output/output%u.txt", count);
        }
    }
    draft_add_text(draft, plan->str, "gen/GEN");
    for (guint i = 0; i < draft_sample_count(draft); i++) {
        draft_add(draft, packed_test_at(draft->tests, i)->input, "att/sample%u.in", i + 1);
        draft_add(draft, packed_test_at(draft->tests, i)->answer, "att/sample%u.out", i + 1);
    }
    return count;
}

/* Other languages are attachments, which every release of CMS takes, whatever the language. */
static bool add_statements(Draft *draft, GError **error) {
    for (guint i = 0; i < draft->materials->statements->len; i++) {
        const Statement *const statement = statement_at(draft->materials->statements, i);
        g_autoptr(GBytes) pdf = statement_pdf(statement, &draft->problem, error);
        if (!pdf) return false;
        if (i == 0) draft_add(draft, pdf, "statement/statement.pdf");
        else draft_add(draft, pdf, "att/statement.%s.pdf", statement->language);
    }
    return true;
}

static void add_settings(Draft *draft, guint test_count) {
    const Problem *const problem = &draft->problem;
    /* The loader warns of a title that equals the name. */
    g_autofree char *title = g_strconcat(
        g_str_equal(draft_title(draft), problem->id) ? "Task " : "", draft_title(draft), NULL);
    g_autoptr(GString) yaml = g_string_new(NULL);
    append_yaml_line(yaml, "name: ", problem->id);
    append_yaml_line(yaml, "title: ", title);
    append_yaml_line(yaml, "primary_language: ", draft_main_statement(draft)->language);
    g_string_append_printf(yaml,
                           "time_limit: %s\nmemory_limit: %" PRId64 "\nn_input: %u\n"
                           "infile: \"\"\noutfile: \"\"\npublic_testcases: all\n"
                           "token_mode: disabled\nscore_mode: max_subtask\n",
                           seconds_text(problem->limits.time_ms).text,
                           mebibytes_of(problem->limits.memory_bytes), test_count);
    draft_add_text(draft, yaml->str, "task.yaml");
}

static bool add_files(Draft *draft, GError **error) {
    add_settings(draft, add_tests(draft));
    draft_add_program(draft, PROGRAM_SOLUTION, "sol/solution.c");
    return add_statements(draft, error) &&
           (!draft_needs_checker(draft) || add_checker(draft, error));
}

static char *instructions(const Draft *draft, const char *path) {
    const char *const id = draft->problem.id;
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "On the CMS server, in a folder that you may write to:\n"
                    "  unzip %s && cmsImportTask -c CONTEST_ID %s\n",
                    path, id);
    if (draft_needs_checker(draft))
        g_string_append_printf(text,
                               "If the workers have another kind of CPU, build the checker on one "
                               "of them first:\n  (cd %s/check && " CHECKER_BUILD ")\n",
                               id);
    return g_string_free(text, FALSE);
}

const PackageFormat format_cms = {
    .name = "cms",
    .suffix = ".zip",
    .convention = "cms",
    .is_wrapped = true,
    .add_files = add_files,
    .pack = zip_of_draft,
    .instructions = instructions,
};
