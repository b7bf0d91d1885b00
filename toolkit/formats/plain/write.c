/* Numbered files and a checker in testlib's convention, for any other judge. */
#include <inttypes.h>

#include "maze/package/programs.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/list.h"

static void append_subtasks(GString *text, const PackageBuilder *builder) {
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    for (guint i = 0; i < subtasks->len; i++) {
        const Subtask *const subtask = subtask_at(subtasks, i);
        g_string_append_printf(text, "\nGroup %s", subtask->name);
        if (builder->spec.is_scored) {
            g_string_append_printf(text, ": %d points if all its tests pass", subtask->points);
            for (guint k = 0; k < subtask->needs->len; k++)
                g_string_append_printf(text, "%s%s", k ? ", " : ", and those of ",
                                       subtask_at(subtasks, subtask_need(subtask, k))->name);
        }
        g_string_append_c(text, '\n');
        for (guint k = subtask->first; k < subtask->end; k++)
            g_string_append_printf(text, "  %u.in  %s\n", k + 1,
                                   packed_test_at(builder->tests, k)->file->full_name);
    }
}

static void add_read_me(PackageBuilder *builder) {
    const SpecLimits *const limits = &builder->spec.limits;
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
        builder_needs_checker(builder) ? "It is needed: many outputs are right."
                                       : "Comparing tokens, with their case, does as well.");
    if (builder->spec.input_file)
        g_string_append_printf(text, "A program reads the file %s.\n", builder->spec.input_file);
    if (builder->spec.output_file)
        g_string_append_printf(text, "A program writes the file %s.\n", builder->spec.output_file);
    append_subtasks(text, builder);
    builder_add_text(builder, text->str, "README.txt");
}

static void add_statements(PackageBuilder *builder) {
    StatementStyle style = {.title = true, .limits = true, .subtasks = true, .samples = true};
    for (guint i = 0; i < builder->materials->statements->len; i++) {
        const Statement *const statement = statement_at(builder->materials->statements, i);
        style.markup = MARKUP_MARKDOWN;
        builder_add_statement(builder, statement, style, "statement/%s.md", statement->language);
        style.markup = MARKUP_HTML_PAGE;
        builder_add_statement(builder, statement, style, "statement/%s.html", statement->language);
        if (statement->own_pdf)
            builder_add(builder, statement->own_pdf, "statement/%s.pdf", statement->language);
    }
    builder_add_pictures(builder, "statement/");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    (void)error;
    add_read_me(builder);
    add_statements(builder);
    builder_add_program(builder, PROGRAM_CHECKER, "checker.c");
    builder_add_program(builder, PROGRAM_VALIDATOR, "validator.c");
    builder_add_program(builder, PROGRAM_SOLUTION, "solution.c");
    for (guint i = 0; i < builder->tests->len; i++) {
        builder_add(builder, packed_test_at(builder->tests, i)->input, "%u.in", i + 1);
        builder_add(builder, packed_test_at(builder->tests, i)->answer, "%u.out", i + 1);
    }
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    return g_strdup_printf("Unpack it into the judge's folder for this problem:\n"
                           "  unzip %s -d FOLDER && cd FOLDER && cc -O2 -o checker checker.c\n"
                           "%s README.txt has the limits and the groups.\n",
                           path,
                           builder_needs_checker(builder)
                               ? "The judge must run 'checker INPUT OUTPUT ANSWER'."
                               : "The judge may run the checker, or compare tokens.");
}

const PackageFormat format_plain = {
    .name = "plain",
    .judge = "the judge",
    .suffix = ".zip",
    .convention = "testlib",
    .has_file_io = true,
    .slow_languages = "The package has one limit for every language.",
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
