#include "cli/report/outputs.h"

#include "cli/report/report_file.h"
#include "cli/report/results_writers.h"
#include "cli/report/terminal.h"

typedef struct {
    const char *option, *path;
    void (*write)(const Results *results, FILE *stream);
} Report;

enum { REPORT_COUNT = 4 };

typedef struct {
    Report items[REPORT_COUNT];
} Reports;

static void write_html(const Results *results, FILE *stream) {
    g_autofree char *page = html_of_results(results);
    fputs(page, stream);
}

static Reports reports_of(const ReportPaths *paths) {
    return (Reports){{{"--json", paths->json, results_write_json},
                      {"--junit", paths->junit, results_write_junit},
                      {"--csv", paths->csv, results_write_csv},
                      {"--html", paths->html, write_html}}};
}

void report_paths_clear(ReportPaths *paths) {
    g_free(paths->json);
    g_free(paths->junit);
    g_free(paths->csv);
    g_free(paths->html);
    *paths = (ReportPaths){0};
}

static bool is_one_place(const char *path, const char *other) {
    if (report_file_is_stdout(path)) return report_file_is_stdout(other);
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_autofree char *other_full = g_canonicalize_filename(other, NULL);
    return g_str_equal(full, other_full) && !g_str_equal(full, "/dev/null");
}

/* In `--csv *.json`, the file's name was forgotten, and the first operand would be lost. */
static bool check_not_an_operand(const Report *report, GError **error) {
    static const char *const operands = "\\.(c|cc|cpp|cxx|java|py|yaml|zip|json)$";
    const bool is_own_kind =
        report->write == results_write_json && g_str_has_suffix(report->path, ".json");
    g_autofree char *name = g_utf8_make_valid(report->path, -1);
    if (is_own_kind || !g_regex_match_simple(operands, name, G_REGEX_CASELESS, 0) ||
        !g_file_test(report->path, G_FILE_TEST_IS_REGULAR))
        return true;
    return FAIL(error, STATUS_UNABLE, "%s would overwrite %s; give the report's own file after %s",
                report->option, report->path, report->option);
}

bool report_paths_check(const ReportPaths *paths, GError **error) {
    const Reports reports = reports_of(paths);
    for (const Report *report = reports.items; report < reports.items + REPORT_COUNT; report++) {
        if (!report->path) continue;
        if (!report_file_check(report->path, error) || !check_not_an_operand(report, error))
            return false;
        for (const Report *earlier = reports.items; earlier < report; earlier++)
            if (earlier->path && is_one_place(earlier->path, report->path))
                return FAIL(error, STATUS_UNABLE,
                            "%s and %s both write to %s; give each its own file", earlier->option,
                            report->option, report->path);
    }
    return true;
}

bool report_paths_take_stdout(const ReportPaths *paths) {
    const Reports reports = reports_of(paths);
    for (int i = 0; i < REPORT_COUNT; i++) {
        const char *path = reports.items[i].path;
        if (path && report_file_is_stdout(path)) return true;
    }
    return false;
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

Status report_results(const Results *results, const ReportPaths *paths, GError **error) {
    /* Files come first, so that `| head` cannot cost one; nor does one that fails cost another. */
    const Reports reports = reports_of(paths);
    bool all_written = true;
    for (const Report *report = reports.items; report < reports.items + REPORT_COUNT; report++)
        if (report->path && !write_report(report, results, all_written ? error : NULL))
            all_written = false;
    if (!report_paths_take_stdout(paths)) results_write_table(results, stdout);
    if (!all_written) return STATUS_UNABLE;
    if (results_tally(results, VERDICT_JE) == 0) return STATUS_OK;
    fflush(stdout);
    tell_of_jury_faults(results);
    return STATUS_JURY_FAULT;
}
