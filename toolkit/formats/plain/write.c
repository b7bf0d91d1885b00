/* Numbered files and a checker in testlib's convention, for any other judge. */
#include <inttypes.h>

#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/list.h"

static void append_subtasks(GString *text, const Problem *problem) {
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestGroup *const subtask = problem_group(problem, i);
        g_string_append_printf(text, "\nGroup %s", subtask->name);
        if (problem->is_scored) {
            g_string_append_printf(text, ": %s points if all its tests pass",
                                   score_text(subtask->points).text);
            for (guint k = 0; k < subtask->needs->len; k++)
                g_string_append_printf(text, "%s%s", k ? ", " : ", and those of ",
                                       problem_group(problem, subtask_need(subtask, k))->name);
        }
        g_string_append_c(text, '\n');
        const TestRange own = subtask_tests(problem, i);
        for (guint k = own.first; k < own.end; k++)
            g_string_append_printf(text, "  %u.in  %s\n", k + 1, problem_test(problem, k)->name);
    }
}

static void add_read_me(PackageBuilder *builder) {
    const JudgeLimits *const limits = &builder->problem->limits;
    g_autoptr(GString) text = g_string_new(builder_title(builder));
    g_string_append_printf(
        text,
        "\n\nLimits for each test: %s s, %" PRId64 " MiB of memory, %" PRId64 " MiB of output.\n\n"
        "checker.c    checker INPUT OUTPUT ANSWER exits with 0 (accepted), 1 (wrong answer)\n"
        "             or 3 (jury fault), and gives the reason on standard error.\n"
        "             %s\n"
        "validator.c  validator <INPUT exits with 0 if the input is valid. With the arguments\n"
        "             --group NAME, it also holds the input to that group's own limits.\n"
        "solution.c   The reference solution.\n\n"
        "Each is one file that compiles as C99 or C++: cc -O2 -o checker checker.c\n",
        seconds_text(limits->time_ms).text, mebibytes_of(limits->memory_bytes),
        mebibytes_of(limits->output_bytes),
        !builder->comparing_would_do ? "It is needed: many outputs are right."
                                     : "Comparing tokens, with their case, does as well.");
    if (builder->problem->input_file)
        g_string_append_printf(text, "A program reads the file %s.\n",
                               builder->problem->input_file);
    if (builder->problem->output_file)
        g_string_append_printf(text, "A program writes the file %s.\n",
                               builder->problem->output_file);
    append_subtasks(text, builder->problem);
    builder_add_text(builder, text->str, "README.txt");
}

static void add_statements(PackageBuilder *builder) {
    StatementStyle style = {.title = true, .limits = true, .subtasks = true, .samples = true};
    for (guint i = 0; i < builder_statement_count(builder); i++) {
        const char *const language = builder_language(builder, i);
        style.markup = MARKUP_MARKDOWN;
        builder_add_statement(builder, i, style, "statement/%s.md", language);
        style.markup = MARKUP_HTML_PAGE;
        builder_add_statement(builder, i, style, "statement/%s.html", language);
        if (builder_own_pdf(builder, i))
            builder_add(builder, builder_own_pdf(builder, i), "statement/%s.pdf", language);
    }
    builder_add_pictures(builder, "statement/");
    builder_add_attachments(builder, "attachments/");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    (void)error;
    add_read_me(builder);
    add_statements(builder);
    builder_add_files(builder, builder->checker, "");
    builder_add_files(builder, builder->validator, "");
    builder_add_files(builder, builder->solution, "");
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        builder_add_copy(builder, builder_test(builder, i)->input_path, "%u.in", i + 1);
        builder_add_copy(builder, builder_test(builder, i)->answer_path, "%u.out", i + 1);
    }
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    return g_strdup_printf("Unpack it into the judge's folder for this problem:\n"
                           "  unzip %s -d FOLDER && cd FOLDER && cc -O2 -o checker checker.c\n"
                           "%s README.txt has the limits and the groups.\n",
                           path,
                           !builder->comparing_would_do
                               ? "The judge must run 'checker INPUT OUTPUT ANSWER'."
                               : "The judge may run the checker, or compare tokens.");
}

const PackageFormat format_plain = {
    .name = "plain",
    .judge = "the judge",
    .suffix = ".zip",
    .convention = "testlib",
    .has_file_io = true,
    .needs_checker = true,
    .slow_languages = "The package has one limit for every language.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
