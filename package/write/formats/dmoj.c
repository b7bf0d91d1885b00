/* A problem folder for DMOJ's judge. The site has no import: see the instructions. */
#include <inttypes.h>

#include "package/write/formats/list.h"
#include "package/write/programs.h"
#include "package/write/subtasks.h"
#include "package/write/zip.h"

enum { CODE_MAX_LENGTH = 20, KIBIBYTE = 1 << 10 };

/* Once a batch that is worth nothing fails, DMOJ runs no other. So those go last if they can. */
static bool goes_last(const Subtask *subtask) {
    return subtask->points == 0 && !subtask->is_needed;
}

static void add_batch(PackageBuilder *builder, GString *yaml, const Subtask *subtask,
                      const guint *numbers) {
    g_string_append_printf(yaml, "- points: %d # %s\n", subtask->points, subtask->name);
    for (guint i = 0; i < subtask->needs->len; i++)
        g_string_append_printf(yaml, "%s%u", i ? ", " : "  dependencies: [",
                               numbers[subtask_need(subtask, i)]);
    g_string_append(yaml, subtask->needs->len ? "]\n  batched:\n" : "  batched:\n");
    for (guint i = subtask->first; i < subtask->end; i++) {
        const PackedTest *const test = packed_test_at(builder->tests, i);
        g_string_append_printf(yaml, "  - {in: %u.in, out: %u.out} # %s\n", i + 1, i + 1,
                               test->file->full_name);
        builder_add(builder, test->input, "%u.in", i + 1);
        builder_add(builder, test->answer, "%u.out", i + 1);
    }
    if (builder->spec.is_scored && subtask->points == 0 && subtask->is_needed)
        builder_note(builder, "failing the group '%s' ends the judging, since it has no points",
                     subtask->name);
}

static void add_batches(PackageBuilder *builder, GString *yaml) {
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    g_autofree guint *numbers = g_new0(guint, subtasks->len);
    guint batches = 0;
    g_string_append(yaml, "test_cases:\n");
    for (guint i = 0; i < subtasks->len; i++) {
        if (goes_last(subtask_at(subtasks, i))) continue;
        numbers[i] = ++batches;
        add_batch(builder, yaml, subtask_at(subtasks, i), numbers);
    }
    for (guint i = 0; i < subtasks->len; i++)
        if (goes_last(subtask_at(subtasks, i)))
            add_batch(builder, yaml, subtask_at(subtasks, i), numbers);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    if (strlen(builder->spec.id) > CODE_MAX_LENGTH)
        return FAIL_UNFIT(error, "a problem code has at most %d characters; set a shorter 'id'",
                          CODE_MAX_LENGTH);
    g_autoptr(GString) yaml = g_string_new(NULL);
    if (builder_needs_checker(builder)) {
        g_string_append(yaml, "checker:\n  name: bridged\n"
                              "  args: {files: checker.c, lang: C11, type: testlib}\n");
        builder_add_program(builder, PROGRAM_CHECKER, "checker.c");
    }
    g_string_append_printf(yaml,
                           "validator: {source: validator.c, language: C11}\n"
                           "output_limit_length: %" PRId64 "\n",
                           builder->spec.limits.output_bytes);
    builder_add_program(builder, PROGRAM_VALIDATOR, "validator.c");
    builder_add_program(builder, PROGRAM_SOLUTION, "solution.c");
    add_batches(builder, yaml);
    builder_add_text(builder, yaml->str, "init.yml");
    const StatementStyle style = {
        .markup = MARKUP_DMOJ_MARKDOWN, .subtasks = true, .samples = true};
    for (guint i = 0; i < builder->materials->statements->len; i++) {
        const Statement *const statement = statement_at(builder->materials->statements, i);
        builder_add_statement(builder, statement, style, "statement/%s.md", statement->language);
    }
    builder_add_pictures(builder, "statement/");
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const Spec *const spec = &builder->spec;
    return g_strdup_printf(
        "DMOJ has no upload. On each judge, unpack it into the problem storage:\n"
        "  unzip %s -d PROBLEM_STORAGE\n"
        "Then add the problem by hand in the site's admin pages:\n"
        "  code %s, name \"%s\", time limit %s s, memory limit %" PRId64 " KiB,\n"
        "  partial points %s, and the text of statement/%s.md%s.\n"
        "%sDo not use the site's test data editor: it rewrites init.yml.\n",
        path, spec->id, builder_title(builder), seconds_text(spec->limits.time_ms).text,
        spec->limits.memory_bytes / KIBIBYTE, spec->is_scored ? "on" : "off",
        builder_main_statement(builder)->language,
        builder_main_statement(builder)->pictures->len ? " (upload its pictures there)" : "",
        builder_needs_checker(builder) ? "The judges need the language C11, for the checker.\n"
                                       : "");
}

const PackageFormat format_dmoj = {
    .name = "dmoj",
    .suffix = ".zip",
    .convention = "testlib",
    .is_wrapped = true,
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
