/* pushkit verify: checks each problem and package that it is given or finds. */
#include "toolkit/verify/verify.h"

#include "cli/commands.h"
#include "toolkit/report/terminal.h"
#include "toolkit/report/verification.h"

enum { MOST_TOLERANCE = 100 };

/* A package may come from anyone, so one among the subjects rules out going on with no sandbox. */
static CodeOrigin origin_of(const SubjectList *subjects) {
    for (guint i = 0; i < subjects->len; i++)
        if (!subject_at(subjects, i)->plugin) return CODE_FOREIGN;
    return CODE_OWN;
}

static bool check_tolerance(int tolerance, bool timing, GError **error) {
    if (tolerance > MOST_TOLERANCE)
        return FAIL(error, STATUS_UNABLE, "pushkit verify: --tolerance takes a number from 1 to %d",
                    MOST_TOLERANCE);
    return !timing || tolerance == 1 ||
           FAIL(error, STATUS_UNABLE,
                "pushkit verify: --timing tolerates nothing; leave out --tolerance");
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(ReportPaths) paths = {0};
    g_autofree char *languages_path = NULL;
    gboolean timing = FALSE, all = FALSE, allows_unchecked = FALSE, no_cache = FALSE,
             no_sandbox = FALSE;
    g_auto(OutsideFiles) outside = {0};
    int jobs = default_jobs(), tolerance = 1;
    const Option entries[] = {
        OPTION_FLAG(
            "timing", &timing,
            "Time submissions one at a time, require their margins, and suggest a time limit"),
        OPTION_NUMBER(
            "tolerance", &tolerance,
            "Only warn of a verdict that a machine N times faster or slower would not give"),
        OPTION_FLAG("all", &all, "Run every test, even after a failure"),
        OPTION_FLAG("allow-unchecked", &allows_unchecked,
                    "Pass even if some checks cannot be made here"),
        OPTIONS_OUTSIDE(&outside),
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
                             .outside = outside,
                             .timing = timing,
                             .tolerance = tolerance,
                             .allows_unchecked = allows_unchecked};
    if (!languages || !isolation_choose(no_sandbox, origin_of(subjects), &terminal_observer,
                                        &options.judging.isolation, error))
        return STATUS_UNABLE;
    options.runs_only_shipped = !no_sandbox && options.judging.isolation == ISOLATION_NONE;
    g_autoptr(SubjectReports) reports = verify_subjects(
        subjects, &options, report_paths_take_stdout(&paths) ? NULL : &verification_printer);
    return report_verification(reports, &paths, error);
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
