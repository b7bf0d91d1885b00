/* pushkit audit: shows which tests catch which wrong submissions, and what the tests cover. */
#include "cli/commands.h"
#include "toolkit/base/json_value.h"
#include "toolkit/formats/load.h"
#include "toolkit/report/audit/report.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/terminal.h"
#include "toolkit/verify/audit/selection.h"

static bool write_reports(const Audit *audit, const ReportPaths *paths, GError **error) {
    g_autoptr(json_t) json = paths->json ? audit_json(audit) : NULL;
    if (json && !report_file_write_json(paths->json, json, error)) return false;
    g_autofree char *page = paths->html ? html_of_audit(audit) : NULL;
    if (page && !write_result(paths->html, page, strlen(page), error)) return false;
    if (!report_paths_take_stdout(paths)) audit_print(audit);
    return true;
}

static Audit *audit_path(const char *path, const LoadOptions *options, GError **error) {
    g_autoptr(PreparedProblem) prepared = problem_load(path, options, error);
    return prepared ? audit_run(prepared, options->judging, error) : NULL;
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *tests_path = NULL, *languages_path = NULL, *max_tests = NULL;
    g_auto(ReportPaths) reports = {0};
    gboolean no_cache = FALSE, no_sandbox = FALSE;
    g_auto(OutsideFiles) outside = {0};
    int jobs = default_jobs();
    const Option entries[] = {
        OPTION_INPUT("tests", &tests_path, "DIR",
                     "Audit the .in files in DIR, or one file, not the problem's tests"),
        OPTION_TEXT("max-tests", &max_tests, "N",
                    "Choose at most N tests that still catch everything"),
        OPTION_JSON(&reports.json),
        OPTION_HTML(&reports.html),
        OPTION_LANGUAGES(&languages_path),
        OPTIONS_OUTSIDE(&outside),
        OPTION_NO_CACHE(&no_cache),
        OPTION_NO_SANDBOX(&no_sandbox),
        OPTION_JOBS(&jobs),
        {0},
    };
    guint most = 0;
    if (!arguments_parse(arguments, entries, error) || !parse_max_tests(max_tests, &most, error))
        return STATUS_UNABLE;
    g_autoptr(LanguageTable) languages = languages_load(languages_path, error);
    if (!languages) return STATUS_UNABLE;
    JudgeOptions options = {
        .languages = languages, .jobs = jobs, .no_cache = no_cache, .observer = &terminal_observer};
    if (!isolation_choose(no_sandbox, CODE_FOREIGN, &terminal_observer, &options.isolation, error))
        return STATUS_JURY_FAULT;

    g_autoptr(Audit) audit = audit_path(
        arguments->words[0],
        &(LoadOptions){.judging = &options, .tests = tests_path, .outside = outside}, error);
    if (!audit) return STATUS_UNABLE;
    /* The audit is still worth showing when `most` is too few. */
    g_autoptr(GError) too_few = NULL;
    if (most) selection_choose(audit, most, &too_few);
    if (!write_reports(audit, &reports, error)) return STATUS_UNABLE;
    if (too_few) g_propagate_error(error, g_steal_pointer(&too_few));
    if (audit->not_checked->len > 0) return STATUS_JURY_FAULT;
    return audit_survivors(audit) > 0 ? STATUS_WRONG : STATUS_OK;
}

const Command command_audit = {
    .name = "audit",
    .operands = "PROBLEM",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Show which wrong submissions the tests catch, and what they cover",
    .example = "pushkit audit problems/pushing-boxes --tests old-tests/",
    .run = run,
};
