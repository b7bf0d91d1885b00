/* pushkit verify: checks each problem and package that it is given or finds. */
#include "toolkit/verify/verify.h"

#include "cli/commands.h"
#include "toolkit/report/checks_writers.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/terminal.h"

enum { MOST_TOLERANCE = 100 };

/* A package may come from anyone, so one among the subjects rules out going on with no sandbox. */
static CodeOrigin origin_of(const SubjectList *subjects) {
    for (guint i = 0; i < subjects->len; i++)
        if (subject_at(subjects, i)->is_package) return CODE_FOREIGN;
    return CODE_OWN;
}

static void print_heading(const CheckList *checks) { checks_write_heading(checks, stdout); }

static void print_row(const Check *check) {
    checks_write_row(check, stdout);
    fflush(stdout);
}

static void print_total(const CheckList *checks, guint subject_count) {
    checks_write_total(checks, stdout);
    if (subject_count > 1) putchar('\n');
    fflush(stdout);
}

static bool write_report(const char *path, void (*write)(const GPtrArray *lists, FILE *stream),
                         const GPtrArray *lists, GError **error) {
    if (!path) return true;
    FILE *stream = report_file_begin(path, error);
    if (!stream) return false;
    write(lists, stream);
    return report_file_finish(stream, path, error);
}

static Status verify_all(const SubjectList *subjects, const VerifyOptions *options,
                         const ReportPaths *paths, GError **error) {
    static const VerifyListener printer = {print_heading, print_row, print_total};
    const bool prints_table = !report_paths_take_stdout(paths);
    g_autoptr(GPtrArray) lists = verify_subjects(subjects, options, prints_table ? &printer : NULL);
    Status status = STATUS_OK;
    for (guint i = 0; i < lists->len; i++) {
        const CheckList *checks = g_ptr_array_index(lists, i);
        status = MAX(status, checks->status);
        if (checks->trouble) terminal_print_error(checks->trouble);
    }
    if (prints_table && subjects->len > 1) checks_write_summary(lists, stdout);
    const bool has_json = write_report(paths->json, checks_write_json, lists, error);
    const bool has_junit =
        write_report(paths->junit, checks_write_junit, lists, has_json ? error : NULL);
    return has_json && has_junit ? status : STATUS_UNABLE;
}

static bool check_tolerance(int tolerance, bool timing, GError **error) {
    if (tolerance < 1 || tolerance > MOST_TOLERANCE)
        return FAIL(error, STATUS_UNABLE, "pushkit verify: --tolerance takes a number from 1 to %d",
                    MOST_TOLERANCE);
    return !timing || tolerance == 1 ||
           FAIL(error, STATUS_UNABLE,
                "pushkit verify: --timing tolerates nothing; leave out --tolerance");
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(ReportPaths) paths = {0};
    g_autofree char *languages_path = NULL;
    gboolean timing = FALSE, all = FALSE, no_cache = FALSE, no_sandbox = FALSE;
    int jobs = default_jobs(), tolerance = 1;
    const Option entries[] = {
        OPTION_FLAG(
            "timing", &timing,
            "Time submissions one at a time, require their margins, and suggest a time limit"),
        OPTION_NUMBER(
            "tolerance", &tolerance,
            "Only warn of a verdict that a machine N times faster or slower would not give"),
        OPTION_FLAG("all", &all, "Run every test, even after a failure"),
        OPTION_NO_CACHE(&no_cache),
        OPTION_LANGUAGES(&languages_path),
        OPTION_JSON(&paths.json),
        OPTION_JUNIT(&paths.junit),
        OPTION_JOBS(&jobs),
        OPTION_NO_SANDBOX(&no_sandbox),
        {0},
    };
    if (!arguments_parse(arguments, entries, error) || !check_tolerance(tolerance, timing, error))
        return STATUS_UNABLE;
    g_autoptr(SubjectList) subjects = subjects_find((const char *const *)arguments->words, error);
    g_autoptr(LanguageTable) languages = subjects ? languages_load(languages_path, error) : NULL;
    VerifyOptions options = {.judging = {.languages = languages,
                                         .jobs = jobs,
                                         .run_all = all,
                                         .no_cache = no_cache,
                                         .observer = &terminal_observer},
                             .timing = timing,
                             .tolerance = tolerance};
    if (!languages || !isolation_choose(no_sandbox, origin_of(subjects), &terminal_observer,
                                        &options.judging.isolation, error))
        return STATUS_UNABLE;
    return verify_all(subjects, &options, &paths, error);
}

const Command command_verify = {
    .name = "verify",
    .operands = "PROBLEM... | PACKAGE... | FOLDER...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Check that problems or packages are sound",
    .example = "pushkit verify problems --junit verify.xml",
    .run = run,
};
