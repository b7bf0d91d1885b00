/* pushkit report: merges result files and writes their reports, without running anything. */
#include "toolkit/report/results/report.h"
#include "cli/commands.h"
#include "maze/checker.h"
#include "toolkit/judge/results/merge.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/terminal.h"

/* Whether the file after --json stands just before an operand, as the first of `--json *.json`
 * does. */
static bool json_precedes_operand(const Arguments *arguments) {
    for (int i = 1; i + 2 < arguments->count; i++)
        if (g_str_equal(arguments->words[i], "--json")) return arguments->words[i + 2][0] != '-';
    return false;
}

/* A part and an earlier merge are the same kind of file. They differ in that a merge holds no
 * submission that the new one lacks. */
static bool check_no_result_is_lost(const char *path, const Results *merged, GError **error) {
    if (!report_file_is_replaced(path)) return true;
    g_autoptr(Results) earlier =
        results_merge((const char *const[]){path, NULL}, maze_results_check, NULL, NULL);
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; earlier && i < results_count(merged); i++) {
        g_autoptr(SubmissionResult) result = results_get(merged, i);
        g_hash_table_add(kept, g_strdup(result->path));
    }
    for (guint i = 0; earlier && i < results_count(earlier); i++) {
        g_autoptr(SubmissionResult) result = results_get(earlier, i);
        if (!g_hash_table_contains(kept, result->path))
            return FAIL(
                error, STATUS_UNABLE,
                "--json would overwrite %s, and lose its result for %s; give --json another "
                "name, or put it after the files to merge",
                path, result->path);
    }
    return true;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(ReportPaths) paths = {0};
    g_autofree char *reveal_name = NULL;
    Reveal reveal = REVEAL_ALL;
    g_auto(Since) since = {0};
    const Option options[] = {
        OPTION_OUTPUT("json", &paths.json, "FILE", &file_kind_json, "Write the results as JSON",
                      .may_be_an_operand = true),
        OPTIONS_REPORTS(&paths, &reveal_name, &since),
        {0},
    };
    const bool may_be_a_part = json_precedes_operand(arguments);
    if (!arguments_parse(arguments, options, error) || !arguments_share_stdin(arguments, error) ||
        !reveal_parse(reveal_name, &reveal, error) ||
        !since_load(&since, BASELINE_OF_PROBLEM, error))
        return STATUS_UNABLE;
    /* A merge into one of its parts loses nothing, unless it conceals. */
    for (int i = 0; paths.json && reveal != REVEAL_ALL && i < arguments->count; i++)
        if (!overwrite_check_input("--json", paths.json, arguments->words[i], error))
            return STATUS_UNABLE;
    g_autoptr(Results) results = results_merge((const char *const *)arguments->words,
                                               maze_results_check, &terminal_observer, error);
    if (!results ||
        (may_be_a_part && paths.json && !check_no_result_is_lost(paths.json, results, error)))
        return STATUS_UNABLE;
    return report_results(results, &paths, reveal, &since, error);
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
