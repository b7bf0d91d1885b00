#include "cli/report/html/audit.h"
#include "base/json_value.h"
#include "cli/commands.h"
#include "cli/report/audit_report.h"
#include "cli/report/outputs.h"
#include "cli/report/report_file.h"
#include "cli/report/terminal.h"
#include "gen/generate.h"

static bool write_reports(const Audit *audit, const ReportPaths *paths, GError **error) {
    g_autoptr(json_t) json = paths->json ? audit_json(audit) : NULL;
    if (json && !report_file_write_json(paths->json, json, error)) return false;
    g_autofree char *page = paths->html ? html_of_audit(audit) : NULL;
    if (page && !write_result(paths->html, page, strlen(page), error)) return false;
    if (!report_paths_take_stdout(paths)) audit_print(audit);
    return true;
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *tests_path = NULL, *languages_path = NULL;
    g_auto(ReportPaths) reports = {0};
    gboolean no_cache = FALSE, no_sandbox = FALSE;
    int jobs = default_jobs();
    const GOptionEntry entries[] = {
        {"tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_path,
         "Audit the .in files in DIR, or one file, not the problem's tests", "DIR"},
        OPTION_JSON(&reports.json),
        OPTION_HTML(&reports.html),
        OPTION_LANGUAGES(&languages_path),
        OPTION_NO_CACHE(&no_cache),
        OPTION_NO_SANDBOX(&no_sandbox),
        OPTION_JOBS(&jobs),
        {0}};
    if (!arguments_parse(arguments, entries, error)) return STATUS_UNABLE;
    g_autoptr(Spec) spec = spec_load(arguments->words[0], error);
    g_autoptr(LanguageTable) languages = spec ? languages_load(languages_path, error) : NULL;
    if (!languages) return STATUS_UNABLE;
    JudgeOptions options = {
        .languages = languages, .jobs = jobs, .no_cache = no_cache, .observer = &terminal_observer};
    if (!isolation_choose(no_sandbox, CODE_FOREIGN, &terminal_observer, &options.isolation, error))
        return STATUS_JURY_FAULT;

    const GenerateOptions generate = {.jobs = jobs, .observer = &terminal_observer};
    g_autoptr(TestSet) tests = tests_path ? test_set_from_folder(tests_path, error)
                                          : generate_tests(spec, generate, NULL, error);
    g_autoptr(Audit) audit = tests ? audit_run(spec, tests, &options, error) : NULL;
    if (!audit || !write_reports(audit, &reports, error)) return STATUS_UNABLE;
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
