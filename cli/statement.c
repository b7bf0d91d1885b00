/* `pushkit statement`: one statement as a file to read or print, without making a package. */
#include "cli/commands.h"
#include "toolkit/formats/load.h"
#include "toolkit/report/terminal.h"
#include "toolkit/statement/export.h"

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *output = NULL, *language = NULL;
    int jobs = default_jobs();
    const Option options[] = {
        OPTION_OUTPUT("output", &output, "FILE", &file_kind_statement,
                      "The file to write: a .pdf, .html, .tex or .md", .letter = 'o'),
        OPTION_TEXT("language", &language, "CODE",
                    "The statement to render (default: en, or the first)"),
        OPTION_JOBS(&jobs),
        {0},
    };
    if (!arguments_parse(arguments, options, error) || !statement_check_export(output, error))
        return STATUS_UNABLE;
    g_autoptr(Spec) spec = load_maze_problem(arguments->words[0], error);
    g_autoptr(LanguageTable) languages = spec ? languages_load(NULL, error) : NULL;
    if (!languages) return STATUS_UNABLE;
    const JudgeOptions judging = {
        .languages = languages, .jobs = jobs, .observer = &terminal_observer};
    g_autoptr(Problem) problem =
        problem_read(arguments->words[0], &(LoadOptions){.judging = &judging}, error);
    const StatementOptions rendering = {.observer = &terminal_observer};
    g_autoptr(FileSet) files =
        problem ? statement_export(problem, language, output, rendering, error) : NULL;
    if (!files) return STATUS_UNABLE;
    for (guint i = 0; i < files->len; i++) {
        const NamedFile *const file = file_set_at(files, i);
        if (!write_result(file->name, bytes_start(file->bytes), g_bytes_get_size(file->bytes),
                          error))
            return STATUS_UNABLE;
    }
    g_autofree char *name = printable_text(output);
    terminal_print(stdout, STYLE_PLAIN, "wrote %s\n", name);
    return STATUS_OK;
}

const Command command_statement = {
    .name = "statement",
    .operands = "PROBLEM -o FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Render a problem's statement as PDF, HTML, LaTeX or Markdown",
    .example = "pushkit statement problems/push -o push.pdf --language zh",
    .run = run,
};
