/* A problem folder for DMOJ's judge. The site has no import: see the instructions. */
#include <inttypes.h>

#include "gen/package/programs.h"
#include "gen/package/subtasks.h"
#include "gen/package/zip.h"

enum { CODE_MAX_LENGTH = 20, KIBIBYTE = 1 << 10 };

/* Once a batch that is worth nothing fails, DMOJ runs no other. So those go last if they can. */
static bool goes_last(const Subtask *subtask) {
    return subtask->points == 0 && !subtask->is_needed;
}

static void add_batch(Draft *draft, GString *yaml, const Subtask *subtask, const guint *numbers) {
    g_string_append_printf(yaml, "- points: %d # %s\n", subtask->points, subtask->name);
    for (guint i = 0; i < subtask->needs->len; i++)
        g_string_append_printf(yaml, "%s%u", i ? ", " : "  dependencies: [",
                               numbers[subtask_need(subtask, i)]);
    g_string_append(yaml, subtask->needs->len ? "]\n  batched:\n" : "  batched:\n");
    for (guint i = subtask->first; i < subtask->end; i++) {
        const PackedTest *const test = packed_test_at(draft->tests, i);
        g_string_append_printf(yaml, "  - {in: %u.in, out: %u.out} # %s\n", i + 1, i + 1,
                               test->file->full_name);
        draft_add(draft, test->input, "%u.in", i + 1);
        draft_add(draft, test->answer, "%u.out", i + 1);
    }
    if (draft->problem.is_scored && subtask->points == 0 && subtask->is_needed)
        draft_note(draft, "failing the group '%s' ends the judging, since it has no points",
                   subtask->name);
}

static void add_batches(Draft *draft, GString *yaml) {
    g_autoptr(Subtasks) subtasks = subtasks_of(draft);
    g_autofree guint *numbers = g_new0(guint, subtasks->len);
    guint batches = 0;
    g_string_append(yaml, "test_cases:\n");
    for (guint i = 0; i < subtasks->len; i++) {
        if (goes_last(subtask_at(subtasks, i))) continue;
        numbers[i] = ++batches;
        add_batch(draft, yaml, subtask_at(subtasks, i), numbers);
    }
    for (guint i = 0; i < subtasks->len; i++)
        if (goes_last(subtask_at(subtasks, i)))
            add_batch(draft, yaml, subtask_at(subtasks, i), numbers);
}

static bool add_files(Draft *draft, GError **error) {
    if (strlen(draft->problem.id) > CODE_MAX_LENGTH)
        return FAIL_UNFIT(error, "a problem code has at most %d characters; set a shorter 'id'",
                          CODE_MAX_LENGTH);
    g_autoptr(GString) yaml = g_string_new(NULL);
    if (draft_needs_checker(draft)) {
        g_string_append(yaml, "checker:\n  name: bridged\n"
                              "  args: {files: checker.c, lang: C11, type: testlib}\n");
        draft_add_program(draft, PROGRAM_CHECKER, "checker.c");
    }
    g_string_append_printf(yaml,
                           "validator: {source: validator.c, language: C11}\n"
                           "output_limit_length: %" PRId64 "\n",
                           draft->problem.limits.output_bytes);
    draft_add_program(draft, PROGRAM_VALIDATOR, "validator.c");
    draft_add_program(draft, PROGRAM_SOLUTION, "solution.c");
    add_batches(draft, yaml);
    draft_add_text(draft, yaml->str, "init.yml");
    const StatementStyle style = {
        .markup = MARKUP_DMOJ_MARKDOWN, .subtasks = true, .samples = true};
    for (guint i = 0; i < draft->materials->statements->len; i++) {
        const Statement *const statement = statement_at(draft->materials->statements, i);
        draft_add_statement(draft, statement, style, "statement/%s.md", statement->language);
    }
    draft_add_pictures(draft, "statement/");
    return true;
}

static char *instructions(const Draft *draft, const char *path) {
    const Problem *const problem = &draft->problem;
    return g_strdup_printf(
        "DMOJ has no upload. On each judge, unpack it into the problem storage:\n"
        "  unzip %s -d PROBLEM_STORAGE\n"
        "Then add the problem by hand in the site's admin pages:\n"
        "  code %s, name \"%s\", time limit %s s, memory limit %" PRId64 " KiB,\n"
        "  partial points %s, and the text of statement/%s.md%s.\n"
        "%sDo not use the site's test data editor: it rewrites init.yml.\n",
        path, problem->id, draft_title(draft), seconds_text(problem->limits.time_ms).text,
        problem->limits.memory_bytes / KIBIBYTE, problem->is_scored ? "on" : "off",
        draft_main_statement(draft)->language,
        draft_main_statement(draft)->pictures->len ? " (upload its pictures there)" : "",
        draft_needs_checker(draft) ? "The judges need the language C11, for the checker.\n" : "");
}

const PackageFormat format_dmoj = {
    .name = "dmoj",
    .suffix = ".zip",
    .convention = "testlib",
    .is_wrapped = true,
    .add_files = add_files,
    .pack = zip_of_draft,
    .instructions = instructions,
};
