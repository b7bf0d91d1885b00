/* pushkit judge: runs submissions on one problem, and writes the table and the reports. */
#include "cli/commands.h"
#include "toolkit/base/quantity.h"
#include "toolkit/formats/load.h"
#include "toolkit/judge/output_folder.h"
#include "toolkit/report/results/report.h"
#include "toolkit/report/terminal.h"

typedef struct {
    char *tests, *only, *name, *languages, *reveal_name;
    char *time_limit, *memory_limit, *checker, *checker_style, *float_tolerance;
    char *scoring, *input_file, *output_file;
    OutsideFiles outside;
    JudgeLimits limits;
    GStrv outputs, chosen_languages;
    gboolean all, no_cache, no_sandbox;
    int jobs;
    ReportPaths reports;
    Reveal reveal;
    Since since;
} Flags;

static void flags_clear(Flags *flags) {
    g_free(flags->tests);
    g_free(flags->only);
    g_free(flags->time_limit);
    g_free(flags->memory_limit);
    g_free(flags->checker);
    g_free(flags->checker_style);
    g_free(flags->float_tolerance);
    g_free(flags->scoring);
    g_free(flags->input_file);
    g_free(flags->output_file);
    outside_files_clear(&flags->outside);
    g_free(flags->name);
    g_free(flags->languages);
    g_free(flags->reveal_name);
    g_strfreev(flags->outputs);
    g_strfreev(flags->chosen_languages);
    report_paths_clear(&flags->reports);
    since_clear(&flags->since);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static bool parse_flags(Arguments *arguments, Flags *flags, GError **error) {
    const Option options[] = {
        OPTION_INPUT("tests", &flags->tests, "DIR",
                     "Use the .in files in DIR, not the problem's tests"),
        OPTION_TEXT("only", &flags->only, "REGEX", "Run only the tests whose names match"),
        OPTION_TEXT("time-limit", &flags->time_limit, "TIME",
                    "Allow this much CPU time on each test, such as 2s"),
        OPTION_TEXT("memory-limit", &flags->memory_limit, "SIZE",
                    "Allow this much memory, such as 256MiB"),
        OPTION_INPUT("checker", &flags->checker, "SOURCE", "Check outputs with this program"),
        OPTION_TEXT("checker-style", &flags->checker_style, "STYLE",
                    "How it is called: icpc, testlib or cms"),
        OPTION_TEXT("float-tolerance", &flags->float_tolerance, "E",
                    "Compare tokens, allowing numbers this absolute or relative error"),
        OPTION_TEXT("scoring", &flags->scoring, "RULE",
                    "Score a plain folder by all (default), tests or subtasks"),
        OPTION_TEXT("input-file", &flags->input_file, "NAME",
                    "Programs read this file, not standard input"),
        OPTION_TEXT("output-file", &flags->output_file, "NAME",
                    "Programs write this file, not standard output"),
        OPTIONS_OUTSIDE(&flags->outside),
        OPTION_FLAG("all", &flags->all, "Run every test, even after a failure"),
        OPTION_TEXT("name", &flags->name, "REGEX",
                    "Take the groups contestant and problem from each path"),
        OPTION_INPUTS("outputs", &flags->outputs, "DIR",
                      "Judge the output files in DIR, or in an archive; may be repeated"),
        OPTION_TEXTS("language", &flags->chosen_languages, "NAME",
                     "Of the languages that share an extension, use this one; may be repeated"),
        OPTION_LANGUAGES(&flags->languages),
        OPTION_NO_CACHE(&flags->no_cache),
        OPTION_NO_SANDBOX(&flags->no_sandbox),
        OPTION_JOBS(&flags->jobs),
        OPTION_JSON(&flags->reports.json),
        OPTIONS_REPORTS(&flags->reports, &flags->reveal_name, &flags->since),
        {0},
    };
    if (!arguments_parse(arguments, options, error)) return false;
    if (arguments->count == 1 && !flags->outputs)
        return FAIL(error, STATUS_UNABLE,
                    "pushkit judge: too few arguments; name a SUBMISSION after the PROBLEM, or use "
                    "--outputs DIR");
    return parse_limits("judge", flags->time_limit, flags->memory_limit, &flags->limits, error) &&
           reveal_parse(flags->reveal_name, &flags->reveal, error) &&
           since_load(&flags->since, BASELINE_OF_PROBLEM, error);
}

static bool find_sources(SubmissionList *list, const Arguments *arguments, const Problem *problem,
                         const JudgeOptions *options, GError **error) {
    for (int i = 1; i < arguments->count; i++) {
        const char *path = arguments->words[i];
        if (is_handed_in_outputs(path, problem, options->languages)
                ? !output_folder_search(list, path, problem, error)
                : !check_takes_program(path, problem, error) ||
                      !problem_search_submissions(problem, list, path, options, error))
            return false;
    }
    return true;
}

static bool complete_list(SubmissionList *list, const Problem *problem, const Flags *flags,
                          const Pattern *naming, GError **error) {
    for (char **folder = flags->outputs; folder && *folder; folder++)
        if (!output_folder_search(list, *folder, problem, error)) return false;
    submission_list_drop_repeats(list);
    g_autofree char *whole_path = g_canonicalize_filename(problem->folder, NULL);
    g_autofree char *folder_name = g_path_get_basename(whole_path);
    const char *const names[] = {problem->id, folder_name, problem->name, NULL};
    if (naming && !submission_list_name(list, naming, names, &terminal_observer, error))
        return false;
    return list->len > 0 || FAIL(error, STATUS_UNABLE, "pushkit judge: no submission was found");
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {.jobs = default_jobs()};
    g_autoptr(Pattern) only = NULL;
    g_autoptr(Pattern) naming = NULL;
    if (!parse_flags(arguments, &flags, error) ||
        (flags.only && !(only = pattern_of_option("--only", flags.only, error))) ||
        (flags.name && !(naming = pattern_of_option("--name", flags.name, error))))
        return STATUS_UNABLE;

    g_autoptr(LanguageTable) languages = languages_load(flags.languages, error);
    g_autoptr(SubmissionList) submissions = submission_list_new();
    if (!languages) return STATUS_UNABLE;

    const JudgeOptions options = {
        .languages = languages,
        .isolation = flags.no_sandbox ? ISOLATION_NONE : ISOLATION_SANDBOX,
        .jobs = flags.jobs,
        .run_all = flags.all,
        .no_cache = flags.no_cache,
        .wants_evidence = reports_want_evidence(&flags.reports, flags.reveal),
        .observer = &terminal_observer};
    const LoadOptions loading = {.judging = &options,
                                 .tests = flags.tests,
                                 .limits = flags.limits,
                                 .checker = flags.checker,
                                 .checker_style = flags.checker_style,
                                 .float_tolerance = flags.float_tolerance,
                                 .input_file = flags.input_file,
                                 .output_file = flags.output_file,
                                 .scoring = flags.scoring,
                                 .outside = flags.outside};
    g_autoptr(PreparedProblem) prepared = problem_load(arguments->words[0], &loading, error);
    Problem *problem = prepared ? prepared->problem : NULL;
    if (!problem || !find_sources(submissions, arguments, problem, &options, error) ||
        !complete_list(submissions, problem, &flags, naming, error) ||
        !submission_list_choose_languages(submissions, flags.chosen_languages, languages,
                                          &terminal_observer, error) ||
        (only && !problem_pick_tests(problem, only, error)))
        return STATUS_UNABLE;
    g_autoptr(Results) results = judge_batch(prepared, submissions, &options, error);
    return results ? report_results(results, &flags.reports, flags.reveal, &flags.since, error)
                   : STATUS_UNABLE;
}

const Command command_judge = {
    .name = "judge",
    .operands = "PROBLEM SUBMISSION...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Compile programs, run them on the tests, and give verdicts",
    .example = "pushkit judge problems/push contest/ --csv scores.csv",
    .run = run,
};
