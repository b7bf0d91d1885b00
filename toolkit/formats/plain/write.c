/* Numbered files and a checker in testlib's convention, for any other judge. */
#include <inttypes.h>

#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"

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

/* The program that gives the verdict. An interactor needs no checker after it. */
static const FileSet *ruling_program(const PackageBuilder *builder) {
    return builder->interactor->len ? builder->interactor : builder->checker;
}

static const char *role_of(const PackageBuilder *builder) {
    return builder->interactor->len ? "interactor" : "checker";
}

static char *build_line(const PackageBuilder *builder) {
    const char *const name = program_name(ruling_program(builder));
    if (g_str_has_suffix(name, ".py"))
        return g_strdup_printf("install %s %s", name, role_of(builder));
    return g_str_has_suffix(name, ".c")
               ? g_strdup_printf("cc -O2 -o %s %s -lm", role_of(builder), name)
               : g_strdup_printf("c++ -std=gnu++20 -O2 -o %s %s", role_of(builder), name);
}

static void append_programs(GString *text, const PackageBuilder *builder) {
    g_string_append_printf(
        text,
        "%-14s %s INPUT OUTPUT ANSWER exits with 0 (accepted), 1 (wrong answer)\n"
        "               or 3 (jury fault), and gives the reason on standard error.\n%s"
        "               %s\n",
        program_name(ruling_program(builder)), role_of(builder),
        builder->gives_partial
            ? "               With 7, it says 'points SHARE'. A group earns its least share.\n"
            : "",
        builder->interactor->len      ? "Join its standard input and output to the program's."
        : builder->comparing_would_do ? "Comparing tokens, with their case, does as well."
                                      : "It is needed: many outputs are right.");
    if (builder->validator->len)
        g_string_append_printf(text, "%-14s validator <INPUT exits with 0 if the input is valid.\n",
                               program_name(builder->validator));
    if (package_hooks_of(builder->source))
        g_string_append(text, "               With --group NAME, it also holds the input to that "
                              "group's own limits.\n");
    if (builder->solution->len)
        g_string_append_printf(text, "%-14s The reference solution.\n",
                               program_name(builder->solution));
    g_autofree char *line = build_line(builder);
    g_string_append_printf(text, "\nEach is one file: %s\n", line);
}

static void append_credits(GString *text, const Credits *credits) {
    const char *const lines[][2] = {{"Author", credits->author},
                                    {"Source", credits->source},
                                    {"Address", credits->source_url},
                                    {"Licence", credits->license},
                                    {"Rights owner", credits->rights_owner}};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i][1]) g_string_append_printf(text, "\n%s: %s", lines[i][0], lines[i][1]);
}

static void add_read_me(PackageBuilder *builder) {
    const JudgeLimits *const limits = &builder->problem->limits;
    g_autoptr(GString) text = g_string_new(builder_title(builder));
    append_credits(text, &builder->source->credits);
    g_string_append_printf(text,
                           "\n\nLimits for each test: %s s, %" PRId64 " MiB of memory, %" PRId64
                           " MiB of output.\n\n",
                           seconds_text(limits->time_ms).text, mebibytes_of(limits->memory_bytes),
                           mebibytes_of(limits->output_bytes));
    append_programs(text, builder);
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
    builder_add_files(builder, ruling_program(builder), "");
    builder_add_files(builder, builder->validator, "");
    builder_add_files(builder, builder->solution, "");
    if (!package_hooks_of(builder->source) && !builder->problem->is_scored)
        builder_add_jury(builder, SUBMISSIONS_FOLDER, false);
    else builder_note_jury_left_out(builder, builder->solution->len);
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        builder_add_copy(builder, builder_test(builder, i)->input_path, "%u.in", i + 1);
        builder_add_copy(builder, builder_test(builder, i)->answer_path, "%u.out", i + 1);
    }
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    g_autofree char *line = build_line(builder);
    return g_strdup_printf(
        "Unpack it into the judge's folder for this problem:\n"
        "  unzip %s -d FOLDER && cd FOLDER && %s\n"
        "%s README.txt has the limits and the groups.\n",
        path, line,
        builder->interactor->len
            ? "The judge must join each program to 'interactor INPUT OUTPUT ANSWER'."
        : !builder->comparing_would_do ? "The judge must run 'checker INPUT OUTPUT ANSWER'."
                                       : "The judge may run the checker, or compare tokens.");
}

const PackageFormat format_plain = {
    .name = "plain",
    .judge = "the judge",
    .suffix = ".zip",
    .has_file_io = true,
    .call = {"ioa", "ioa", .reply = REPLY_TESTLIB},
    .partial_call = {"ioa", "ioa", .reply = REPLY_TESTLIB, .partial = PARTIAL_SHARE},
    .comparison = "case_sensitive",
    .needs_checker = true,
    .takes_python = true,
    .has_needs = true,
    .has_credits = true,
    .has_validator = true,
    .slow_languages = "The package has one limit for every language.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
