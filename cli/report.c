#include "cli/commands.h"
#include "cli/report/outputs.h"
#include "cli/report/terminal.h"
#include "judge/results/merge.h"
#include "package/maze/checker.h"

static Status run(Arguments *arguments, GError **error) {
    g_auto(ReportPaths) paths = {0};
    const GOptionEntry options[] = {OPTIONS_REPORTS(&paths), {0}};
    if (!arguments_parse(arguments, options, error) || !arguments_share_stdin(arguments, error) ||
        !report_paths_check(&paths, error))
        return STATUS_UNABLE;
    g_autoptr(Results) results = results_merge((const char *const *)arguments->words,
                                               maze_results_check, &terminal_observer, error);
    return results ? report_results(results, &paths, error) : STATUS_UNABLE;
}

const Command command_report = {
    .name = "report",
    .operands = "RESULTS.json...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Merge result files, and write them in other forms",
    .example = "pushkit report parts/*.json --csv scores.csv --html results.html",
    .run = run,
};
