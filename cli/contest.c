/* pushkit contest: judges a whole contest or a part of it, and writes the standings. */
#include "cli/commands.h"
#include "maze/checker.h"
#include "toolkit/contest/load.h"
#include "toolkit/contest/verdicts.h"
#include "toolkit/formats/load.h"
#include "toolkit/report/changes.h"
#include "toolkit/report/contest/writers.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/results/report.h"
#include "toolkit/report/terminal.h"

typedef struct {
    ReportPaths reports;
    char *scoreboard, *feedback, *reveal_name, *part, *languages;
    GStrv preferred;
    Since since;
    gboolean all, no_cache, no_sandbox;
    int jobs;
    Reveal reveal, feedback_reveal;
    guint64 part_number, part_count;
} Flags;

static void flags_clear(Flags *flags) {
    report_paths_clear(&flags->reports);
    g_free(flags->scoreboard);
    g_free(flags->feedback);
    g_free(flags->reveal_name);
    g_free(flags->part);
    g_free(flags->languages);
    g_strfreev(flags->preferred);
    since_clear(&flags->since);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static bool parse_part(const Arguments *arguments, Flags *flags, GError **error) {
    if (!flags->part) return true;
    g_auto(GStrv) halves = g_strsplit(flags->part, "/", 2);
    if (g_strv_length(halves) != 2 ||
        !g_ascii_string_to_unsigned(halves[1], 10, 1, G_MAXINT, &flags->part_count, NULL) ||
        !g_ascii_string_to_unsigned(halves[0], 10, 1, flags->part_count, &flags->part_number, NULL))
        return FAIL(error, STATUS_UNABLE,
                    "--part takes K/N with K from 1 to N, as in 3/40, not '%s'", flags->part);
    if (!flags->reports.json || flags->reports.csv || flags->reports.html || flags->scoreboard ||
        flags->feedback || flags->since.path || arguments->count > 1)
        return FAIL(error, STATUS_UNABLE,
                    "--part needs --json, and gives no other report; ask for those when you merge "
                    "the parts");
    return true;
}

/* In `--json parts/N.json...` the report's own name was forgotten, and a part would be lost. */
static bool check_no_part_is_lost(const Arguments *arguments, const char *json, GError **error) {
    enum { START_BYTES = 64 };
    if (arguments->count == 1 || !json || !report_file_is_replaced(json)) return true;
    g_autoptr(GBytes) start = bytes_of_file(json, START_BYTES, NULL);
    return !start ||
           !g_strstr_len(bytes_start(start), (gssize)g_bytes_get_size(start), "\"part\":") ||
           FAIL(error, STATUS_UNABLE,
                "--json would overwrite %s, which is a part; give --json another name", json);
}

static bool parse_flags(Arguments *arguments, Flags *flags, GError **error) {
    const Option options[] = {
        OPTION_JSON(&flags->reports.json),
        OPTION_CSV(&flags->reports.csv),
        OPTION_HTML(&flags->reports.html),
        OPTION_OUTPUT("scoreboard", &flags->scoreboard, "FILE", &file_kind_json,
                      "Write a CLICS scoreboard.json"),
        OPTION_OUTPUT_FOLDER("feedback", &flags->feedback,
                             "Write a page for each contestant, safe to send"),
        OPTION_REVEAL(&flags->reveal_name,
                      "Which secret failures to show: none (default for feedback), first or all"),
        OPTION_SINCE(&flags->since.path),
        OPTION_TEXT("part", &flags->part, "K/N",
                    "Judge only the Kth of N parts, to be merged later"),
        OPTION_FLAG("all", &flags->all, "Run every test, even after a failure"),
        OPTION_TEXTS("language", &flags->preferred, "NAME",
                     "Use this language for its extensions; may be repeated"),
        OPTION_LANGUAGES(&flags->languages),
        OPTION_NO_CACHE(&flags->no_cache),
        OPTION_NO_SANDBOX(&flags->no_sandbox),
        OPTION_JOBS(&flags->jobs),
        {0},
    };
    return arguments_parse(arguments, options, error) && arguments_share_stdin(arguments, error) &&
           reveal_parse(flags->reveal_name, &flags->reveal, error) &&
           reveal_parse(flags->reveal_name, &flags->feedback_reveal, error) &&
           parse_part(arguments, flags, error) &&
           check_no_part_is_lost(arguments, flags->reports.json, error) &&
           since_load(&flags->since, BASELINE_OF_CONTEST, error);
}

typedef struct {
    const char *option, *path;
    void (*write)(const ContestReport *report,
                  FILE *stream); /* NULL for the page, which may fail */
} Output;

typedef struct {
    Output items[4];
} Outputs;

static Outputs outputs_of(const Flags *flags) {
    return (Outputs){{{"--json", flags->reports.json, contest_write_json},
                      {"--csv", flags->reports.csv, contest_write_csv},
                      {"--scoreboard", flags->scoreboard, contest_write_scoreboard},
                      {"--html", flags->reports.html, NULL}}};
}

/* The command line does not name the files that contest.yaml does. */
static bool check_outputs(const Contest *contest, const Flags *flags, GError **error) {
    const Outputs outputs = outputs_of(flags);
    for (size_t i = 0; i < G_N_ELEMENTS(outputs.items); i++) {
        const Output *output = &outputs.items[i];
        if (!output->path || !g_file_test(output->path, G_FILE_TEST_EXISTS)) continue;
        for (guint k = 0; k < contest->inputs->len; k++)
            if (!overwrite_check_input(output->option, output->path, contest->inputs->pdata[k],
                                       error))
                return false;
        for (guint k = 0; k < contest->entries->len; k++)
            if (!overwrite_check_input(output->option, output->path,
                                       contest_entry(contest, k)->source.path, error))
                return false;
    }
    return !flags->feedback || contest_prepare_feedback(contest, flags->feedback, error);
}

static bool load_problems(Contest *contest, const JudgeOptions *judging, GError **error) {
    for (guint i = 0; i < contest->problems->len; i++) {
        ContestProblem *problem = contest_problem(contest, i);
        const LoadOptions options = {.judging = judging,
                                     .limits = problem->limits,
                                     .checker = problem->checker,
                                     .checker_style = problem->checker_style,
                                     .float_tolerance = problem->float_tolerance};
        problem->prepared = problem_load(problem->path, &options, error);
        if (problem->prepared) problem->problem = problem_ref(problem->prepared->problem);
        if (problem->prepared) continue;
        g_prefix_error(error, "%s: problem %s: ", problem->origin, problem->label);
        return false;
    }
    return true;
}

static bool find_verdicts(Contest *contest, const Arguments *arguments, const JudgeOptions *options,
                          GError **error) {
    if (!load_problems(contest, options, error)) return false;
    if (arguments->count == 1) return contest_judge(contest, options, error);
    if (!contest_merge(contest, (const char *const *)arguments->words + 1, options, error))
        return false;
    for (guint i = 0; i < contest->problems->len; i++)
        if (!maze_results_check(contest_problem(contest, i)->results, error)) return false;
    return true;
}

static json_t *find_changes(const Contest *contest, const Standings *standings,
                            Baseline *baseline) {
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        g_autoptr(SubmissionResult) result = contest_result(contest, entry);
        baseline_compare(baseline, contest_problem(contest, entry->problem)->problem, result);
    }
    json_t *changes = baseline_changes(baseline);
    json_object_set_new(changes, "changed_ranks",
                        standings_changes(contest, standings, baseline_key(baseline, "standings")));
    return changes;
}

static bool write_output(const Output *output, const ContestReport *report, GError **error) {
    FILE *stream = report_file_begin(output->path, error);
    if (!stream) return false;
    if (output->write) output->write(report, stream);
    if (output->write || contest_write_html(report, stream, error))
        return report_file_finish(stream, output->path, error);
    if (stream != stdout) fclose(stream);
    return false;
}

static void tell_of_jury_faults(const Contest *contest, const Standings *standings) {
    guint first = 0;
    while (standings->outcomes[first].verdict != VERDICT_JE) first++;
    const Entry *entry = contest_entry(contest, first);
    g_autoptr(SubmissionResult) result = contest_result(contest, entry);
    g_autofree char *cause =
        submission_result_cause(contest_problem(contest, entry->problem)->problem, result);
    terminal_print(
        stderr, STYLE_BAD,
        "the standings are not final: %u of %u could not be judged (JE); the first is %s: %s\n",
        standings->judge_errors, contest->entries->len, entry->path, cause);
}

static Status report(const Contest *contest, const Flags *flags, GError **error) {
    g_autoptr(Standings) standings = standings_new(contest);
    g_autoptr(json_t) changes =
        flags->since.baseline ? find_changes(contest, standings, flags->since.baseline) : NULL;
    ContestReport about = {contest, standings, changes, flags->part, flags->reveal};

    /* Files come first, so that `| head` cannot cost one; nor does one that fails cost another. */
    const Outputs outputs = outputs_of(flags);
    bool all_written = true, is_stdout_taken = false;
    for (size_t i = 0; i < G_N_ELEMENTS(outputs.items); i++) {
        const Output *output = &outputs.items[i];
        if (!output->path) continue;
        is_stdout_taken = is_stdout_taken || report_file_is_stdout(output->path);
        if (!write_output(output, &about, all_written ? error : NULL)) all_written = false;
    }
    about.reveal = flags->feedback_reveal;
    if (flags->feedback &&
        !contest_write_feedback(&about, flags->feedback, all_written ? error : NULL))
        all_written = false;
    if (!is_stdout_taken && !flags->part) {
        contest_write_table(&about, stdout);
        contest_write_copies(contest, stdout);
        if (changes) changes_write_text(changes, flags->since.path, stdout);
    }
    fflush(stdout);
    if (!flags->part) contest_write_warnings(contest, stderr);
    if (!all_written) return STATUS_UNABLE;
    if (standings->judge_errors == 0) return STATUS_OK;
    tell_of_jury_faults(contest, standings);
    return STATUS_JURY_FAULT;
}

static bool prefer_languages(Contest *contest, char *const *names, const LanguageTable *languages,
                             GError **error) {
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < contest->entries->len; i++)
        g_ptr_array_add(sources, &contest_entry(contest, i)->source);
    return program_sources_choose_languages(sources, names, languages, &terminal_observer, error);
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {
        .jobs = default_jobs(), .reveal = REVEAL_ALL, .feedback_reveal = REVEAL_NONE};
    if (!parse_flags(arguments, &flags, error)) return STATUS_UNABLE;
    g_autoptr(LanguageTable) languages = languages_load(flags.languages, error);
    if (!languages) return STATUS_UNABLE;
    g_autoptr(Contest) contest = contest_load(arguments->words[0], &terminal_observer, error);
    if (!contest || !contest_collect(contest, languages, &terminal_observer, error) ||
        !prefer_languages(contest, flags.preferred, languages, error))
        return STATUS_UNABLE;
    if (contest->entries->len == 0 && contest->unjudged->len > 0) {
        contest_write_warnings(contest, stderr);
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: none of the files can be judged",
                    arguments->words[0]);
        return STATUS_UNABLE;
    }
    if (!check_outputs(contest, &flags, error)) return STATUS_UNABLE;
    if (flags.part) contest_keep_part(contest, (guint)flags.part_number, (guint)flags.part_count);
    const JudgeOptions options = {
        .languages = languages,
        .isolation = flags.no_sandbox ? ISOLATION_NONE : ISOLATION_SANDBOX,
        .jobs = flags.jobs,
        .run_all = flags.all,
        .no_cache = flags.no_cache,
        .wants_evidence = reports_want_evidence(&flags.reports, flags.reveal) ||
                          (flags.feedback && flags.feedback_reveal != REVEAL_NONE),
        .observer = &terminal_observer};
    return find_verdicts(contest, arguments, &options, error) ? report(contest, &flags, error)
                                                              : STATUS_UNABLE;
}

const Command command_contest = {
    .name = "contest",
    .operands = "CONTEST [PART.json...]",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Judge a whole contest or class, and give its standings",
    .example = "pushkit contest examples/contest --html standings.html --feedback feedback",
    .run = run,
};
