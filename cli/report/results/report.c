#include "cli/report/results/report.h"

#include "cli/report/html/results.h"
#include "cli/report/report_file.h"
#include "cli/report/results/writers.h"
#include "cli/report/terminal.h"

typedef struct {
    const char *path;
    void (*write)(const Results *results, FILE *stream);
} Report;

static void write_html(const Results *results, FILE *stream) {
    g_autofree char *page = html_of_results(results);
    fputs(page, stream);
}

static bool write_report(const Report *report, const Results *results, GError **error) {
    FILE *stream = report_file_begin(report->path, error);
    if (!stream) return false;
    report->write(results, stream);
    return report_file_finish(stream, report->path, error);
}

static void tell_of_jury_faults(const Results *results) {
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        if (result->verdict != VERDICT_JE) continue;
        g_autofree char *cause = submission_result_cause(results_problem(results), result);
        terminal_print(
            stderr, STYLE_BAD, "%u of %u could not be judged (JE); the first is %s: %s\n",
            results_tally(results, VERDICT_JE), results_count(results), result->path, cause);
        return;
    }
}

Status report_results(const Results *results, const ReportPaths *paths, Reveal reveal,
                      GError **error) {
    g_autoptr(Results) concealed =
        reveal == REVEAL_ALL ? NULL : results_conceal(results, reveal, error);
    const Results *const shown = reveal == REVEAL_ALL ? results : concealed;
    if (!shown) return STATUS_UNABLE;

    /* Files come first, so that `| head` cannot cost one; nor does one that fails cost another. */
    const Report reports[] = {{paths->json, results_write_json},
                              {paths->junit, results_write_junit},
                              {paths->csv, results_write_csv},
                              {paths->html, write_html}};
    bool all_written = true;
    for (const Report *report = reports; report < reports + G_N_ELEMENTS(reports); report++)
        if (report->path && !write_report(report, shown, all_written ? error : NULL))
            all_written = false;
    if (!report_paths_take_stdout(paths)) results_write_table(shown, stdout);
    if (!all_written) return STATUS_UNABLE;
    if (results_tally(results, VERDICT_JE) == 0) return STATUS_OK;
    fflush(stdout);
    tell_of_jury_faults(results);
    return STATUS_JURY_FAULT;
}
