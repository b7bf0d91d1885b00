#include "toolkit/report/results/report.h"

#include "toolkit/report/html/results.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/results/writers.h"
#include "toolkit/report/terminal.h"

typedef struct {
    const char *path;
    void (*write)(const Results *results, FILE *stream); /* NULL for JSON, which takes more */
} Report;

static void write_html(const Results *results, FILE *stream) {
    g_autofree char *page = html_of_results(results);
    fputs(page, stream);
}

static bool write_report(const Report *report, const Results *results, const json_t *changes,
                         GError **error) {
    FILE *stream = report_file_begin(report->path, error);
    if (!stream) return false;
    if (report->write) report->write(results, stream);
    else results_write_json(results, changes, stream);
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

static json_t *find_changes(const Results *results, Baseline *baseline) {
    const Problem *problem = results_problem(results);
    const char *old_id = json_text_at(baseline_key(baseline, "problem"), "id");
    if (old_id && !g_str_equal(old_id, problem->id))
        observer_warn(&terminal_observer,
                      "--since: those results are for the problem %s, and these for %s", old_id,
                      problem->id);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        baseline_compare(baseline, problem, result);
    }
    return baseline_changes(baseline);
}

Status report_results(const Results *results, const ReportPaths *paths, Reveal reveal,
                      const Since *since, GError **error) {
    g_autoptr(Results) concealed =
        reveal == REVEAL_ALL ? NULL : results_conceal(results, reveal, error);
    const Results *const shown = reveal == REVEAL_ALL ? results : concealed;
    if (!shown) return STATUS_UNABLE;
    g_autoptr(json_t) changes = since->baseline ? find_changes(results, since->baseline) : NULL;
    if (concealed) changes_conceal(changes, results_problem(results), results_problem(concealed));

    /* Files come first, so that `| head` cannot cost one; nor does one that fails cost another. */
    const Report reports[] = {{paths->json, NULL},
                              {paths->junit, results_write_junit},
                              {paths->csv, results_write_csv},
                              {paths->html, write_html}};
    bool all_written = true;
    for (const Report *report = reports; report < reports + G_N_ELEMENTS(reports); report++)
        if (report->path && !write_report(report, shown, changes, all_written ? error : NULL))
            all_written = false;
    if (!report_paths_take_stdout(paths)) {
        results_write_table(shown, stdout);
        if (changes) changes_write_text(changes, since->path, stdout);
    }
    if (!all_written) return STATUS_UNABLE;
    if (results_tally(results, VERDICT_JE) == 0) return STATUS_OK;
    fflush(stdout);
    tell_of_jury_faults(results);
    return STATUS_JURY_FAULT;
}
