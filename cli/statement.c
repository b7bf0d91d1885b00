/* `pushkit statement`: a problem's statement, or a contest's booklet, as a file to read or print.
 */
#include "cli/commands.h"
#include "toolkit/contest/booklet.h"
#include "toolkit/report/terminal.h"
#include "toolkit/statement/export.h"

typedef struct {
    char *output, *language, *time_limit;
    OutsideFiles outside;
    gboolean no_sandbox, no_cache;
} Flags;

static void flags_clear(Flags *flags) {
    g_free(flags->output);
    g_free(flags->language);
    g_free(flags->time_limit);
    outside_files_clear(&flags->outside);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static FileSet *export_problem(const char *path, const Flags *flags, const LoadOptions *loading,
                               StatementOptions options, GError **error) {
    g_autoptr(Problem) problem = problem_read_to_print(path, loading, error);
    if (!problem || !isolation_choose(flags->no_sandbox, statements_origin(problem),
                                      options.observer, &options.isolation, error))
        return NULL;
    return statement_export(problem, flags->language, flags->output, options, error);
}

static FileSet *export_contest(const char *path, const Flags *flags, const LoadOptions *loading,
                               StatementOptions options, GError **error) {
    g_autoptr(Booklet) booklet = booklet_read(path, loading, error);
    if (!booklet || !isolation_choose(flags->no_sandbox, booklet_origin(booklet), options.observer,
                                      &options.isolation, error))
        return NULL;
    return booklet_export(booklet, flags->language, flags->output, options, error);
}

static bool write_files(const FileSet *files, const char *output, GError **error) {
    for (guint i = 0; i < files->len; i++) {
        const NamedFile *const file = file_set_at(files, i);
        if (!write_result(file->name, bytes_start(file->bytes), g_bytes_get_size(file->bytes),
                          error))
            return false;
    }
    g_autofree char *name = printable_text(output);
    terminal_print(stdout, STYLE_PLAIN, "wrote %s\n", name);
    return true;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {0};
    JudgeOptions judging = {.jobs = default_jobs(), .observer = &terminal_observer};
    const Option options[] = {
        OPTION_OUTPUT("output", &flags.output, "FILE", &file_kind_statement,
                      "The file to write: a .pdf, .html, .tex or .md", .letter = 'o'),
        OPTION_TEXT("language", &flags.language, "CODE",
                    "The statement to render (default: en, or the first)"),
        OPTION_TEXT("time-limit", &flags.time_limit, "TIME",
                    "The time limit to state; in a booklet, for problems that have none"),
        OPTIONS_OUTSIDE(&flags.outside),
        OPTION_JOBS(&judging.jobs),
        OPTION_NO_CACHE(&flags.no_cache),
        OPTION_NO_SANDBOX(&flags.no_sandbox),
        {0},
    };
    if (!arguments_parse(arguments, options, error)) return STATUS_UNABLE;
    const char *const path = arguments->words[0];
    const bool is_contest = is_contest_path(path);
    LoadOptions loading = {.judging = &judging, .outside = flags.outside};
    if (!parse_limits("statement", flags.time_limit, NULL, &loading.limits, error))
        return STATUS_UNABLE;
    if (!statement_check_export(flags.output, is_contest, error)) return STATUS_UNABLE;
    g_autoptr(LanguageTable) languages = languages_load(NULL, error);
    if (!languages) return STATUS_UNABLE;
    judging.languages = languages;
    judging.isolation = flags.no_sandbox ? ISOLATION_NONE : ISOLATION_SANDBOX;
    judging.no_cache = flags.no_cache;
    const StatementOptions rendering = {.observer = &terminal_observer, .no_cache = flags.no_cache};
    g_autoptr(FileSet) files =
        (is_contest ? export_contest : export_problem)(path, &flags, &loading, rendering, error);
    return files && write_files(files, flags.output, error) ? STATUS_OK : STATUS_UNABLE;
}

const Command command_statement = {
    .name = "statement",
    .operands = "PROBLEM|CONTEST -o FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Render a problem's statement, or a contest's booklet",
    .example = "pushkit statement problems/push -o push.pdf --language zh",
    .run = run,
};
