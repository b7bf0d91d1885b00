/* Numbered files and a checker in testlib's convention, for any other judge. */
#include <inttypes.h>

#include "gen/package/programs.h"
#include "gen/package/subtasks.h"
#include "gen/package/zip.h"

static void append_subtasks(GString *text, const Draft *draft) {
    g_autoptr(Subtasks) subtasks = subtasks_of(draft);
    for (guint i = 0; i < subtasks->len; i++) {
        const Subtask *const subtask = subtask_at(subtasks, i);
        g_string_append_printf(text, "\nGroup %s", subtask->name);
        if (draft->problem.is_scored) {
            g_string_append_printf(text, ": %d points if all its tests pass", subtask->points);
            for (guint k = 0; k < subtask->needs->len; k++)
                g_string_append_printf(text, "%s%s", k ? ", " : ", and those of ",
                                       subtask_at(subtasks, subtask_need(subtask, k))->name);
        }
        g_string_append_c(text, '\n');
        for (guint k = subtask->first; k < subtask->end; k++)
            g_string_append_printf(text, "  %u.in  %s\n", k + 1,
                                   packed_test_at(draft->tests, k)->file->full_name);
    }
}

static void add_read_me(Draft *draft) {
    const ProblemLimits *const limits = &draft->problem.limits;
    g_autoptr(GString) text = g_string_new(draft_title(draft));
    g_string_append_printf(
        text,
        "\n\nLimits for each test: %s s, %" PRId64 " MiB of memory, %" PRId64 " MiB of output.\n\n"
        "checker.c    checker INPUT OUTPUT ANSWER exits with 0 (accepted), 1 (wrong answer)\n"
        "             or 3 (jury fault), and gives the reason on standard error.\n"
        "             %s\n"
        "validator.c  validator <INPUT exits with 0 if the input is valid.\n"
        "solution.c   The reference solution.\n\n"
        "Each is one file that compiles as C99 or C++: cc -O2 -o checker checker.c\n",
        seconds_text(limits->time_ms).text, mebibytes_of(limits->memory_bytes),
        mebibytes_of(limits->output_bytes),
        draft_needs_checker(draft) ? "It is needed: many outputs are right."
                                   : "Comparing tokens, with their case, does as well.");
    append_subtasks(text, draft);
    draft_add_text(draft, text->str, "README.txt");
}

static void add_statements(Draft *draft) {
    StatementStyle style = {.title = true, .limits = true, .subtasks = true, .samples = true};
    for (guint i = 0; i < draft->materials->statements->len; i++) {
        const Statement *const statement = statement_at(draft->materials->statements, i);
        style.markup = MARKUP_MARKDOWN;
        draft_add_statement(draft, statement, style, "statement/%s.md", statement->language);
        style.markup = MARKUP_HTML_PAGE;
        draft_add_statement(draft, statement, style, "statement/%s.html", statement->language);
        if (statement->own_pdf)
            draft_add(draft, statement->own_pdf, "statement/%s.pdf", statement->language);
    }
    draft_add_pictures(draft, "statement/");
}

static bool add_files(Draft *draft, GError **error) {
    (void)error;
    add_read_me(draft);
    add_statements(draft);
    draft_add_program(draft, PROGRAM_CHECKER, "checker.c");
    draft_add_program(draft, PROGRAM_VALIDATOR, "validator.c");
    draft_add_program(draft, PROGRAM_SOLUTION, "solution.c");
    for (guint i = 0; i < draft->tests->len; i++) {
        draft_add(draft, packed_test_at(draft->tests, i)->input, "%u.in", i + 1);
        draft_add(draft, packed_test_at(draft->tests, i)->answer, "%u.out", i + 1);
    }
    return true;
}

static char *instructions(const Draft *draft, const char *path) {
    return g_strdup_printf("Unpack it into the judge's folder for this problem:\n"
                           "  unzip %s -d FOLDER && cd FOLDER && cc -O2 -o checker checker.c\n"
                           "%s README.txt has the limits and the groups.\n",
                           path,
                           draft_needs_checker(draft)
                               ? "The judge must run 'checker INPUT OUTPUT ANSWER'."
                               : "The judge may run the checker, or compare tokens.");
}

const PackageFormat format_plain = {
    .name = "plain",
    .suffix = ".zip",
    .convention = "testlib",
    .add_files = add_files,
    .pack = zip_of_draft,
    .instructions = instructions,
};
