/* pushkit contest: judges a whole contest or a part of it, and writes the standings. */
#include "cli/commands.h"
#include "maze/checker.h"
#include "toolkit/contest/load.h"
#include "toolkit/contest/problems.h"
#include "toolkit/contest/verdicts.h"
#include "toolkit/report/contest/outputs.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/terminal.h"

typedef struct {
    ContestOutputs outputs;
    char *reveal_name, *languages;
    GStrv preferred;
    OutsideFiles outside;
    gboolean all, no_cache, no_sandbox;
    int jobs;
    guint64 part_number, part_count;
} Flags;

static void flags_clear(Flags *flags) {
    contest_outputs_clear(&flags->outputs);
    g_free(flags->reveal_name);
    g_free(flags->languages);
    g_strfreev(flags->preferred);
    outside_files_clear(&flags->outside);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static bool parse_part(const Arguments *arguments, Flags *flags, GError **error) {
    if (!flags->outputs.part) return true;
    g_auto(GStrv) halves = g_strsplit(flags->outputs.part, "/", 2);
    if (g_strv_length(halves) != 2 ||
        !g_ascii_string_to_unsigned(halves[1], 10, 1, G_MAXINT, &flags->part_count, NULL) ||
        !g_ascii_string_to_unsigned(halves[0], 10, 1, flags->part_count, &flags->part_number, NULL))
        return FAIL(error, STATUS_UNABLE,
                    "--part takes K/N with K from 1 to N, as in 3/40, not '%s'",
                    flags->outputs.part);
    if (!flags->outputs.reports.json || flags->outputs.reports.csv || flags->outputs.reports.html ||
        flags->outputs.scoreboard || flags->outputs.gradebook || flags->outputs.public_page ||
        flags->outputs.feedback || flags->outputs.since.path || arguments->count > 1)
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
        OPTION_JSON(&flags->outputs.reports.json),
        OPTION_CSV(&flags->outputs.reports.csv),
        OPTION_HTML(&flags->outputs.reports.html),
        OPTION_OUTPUT("public", &flags->outputs.public_page, "FILE", &file_kind_page,
                      "Write a page with the table alone, for the wall or the web"),
        OPTION_OUTPUT("scoreboard", &flags->outputs.scoreboard, "FILE", &file_kind_json,
                      "Write a CLICS scoreboard.json"),
        OPTION_OUTPUT("gradebook", &flags->outputs.gradebook, "FILE", &file_kind_gradebook,
                      "Write the roster from Moodle or Canvas back, with the marks"),
        OPTION_OUTPUT_FOLDER("feedback", &flags->outputs.feedback,
                             "Write a page for each contestant, safe to send"),
        OPTION_REVEAL(&flags->reveal_name,
                      "Which secret failures to show: none (default for feedback), first or all"),
        OPTION_SINCE(&flags->outputs.since.path),
        OPTION_TEXT("part", &flags->outputs.part, "K/N",
                    "Judge only the Kth of N parts, to be merged later"),
        OPTION_FLAG("all", &flags->all, "Run every test, even after a failure"),
        OPTION_TEXTS("language", &flags->preferred, "NAME",
                     "Use this language for its extensions; may be repeated"),
        OPTION_LANGUAGES(&flags->languages),
        OPTIONS_OUTSIDE(&flags->outside),
        OPTION_NO_CACHE(&flags->no_cache),
        OPTION_NO_SANDBOX(&flags->no_sandbox),
        OPTION_JOBS(&flags->jobs),
        {0},
    };
    return arguments_parse(arguments, options, error) && arguments_share_stdin(arguments, error) &&
           reveal_parse(flags->reveal_name, &flags->outputs.reveal, error) &&
           reveal_parse(flags->reveal_name, &flags->outputs.feedback_reveal, error) &&
           parse_part(arguments, flags, error) &&
           check_no_part_is_lost(arguments, flags->outputs.reports.json, error) &&
           since_load(&flags->outputs.since, BASELINE_OF_CONTEST, error);
}

/* Reads the problems, and finds what was handed in for them. */
static bool gather(Contest *contest, const Flags *flags, const JudgeOptions *options,
                   GError **error) {
    return contest_read_problems(
               contest, &(LoadOptions){.judging = options, .outside = flags->outside}, error) &&
           contest_collect(contest, options->languages, options->observer, error) &&
           contest_choose_languages(contest, flags->preferred, options->languages,
                                    options->observer, error);
}

static bool find_verdicts(Contest *contest, const Arguments *arguments, const JudgeOptions *options,
                          GError **error) {
    if (!contest_prepare_problems(contest, options, error)) return false;
    if (arguments->count == 1) return contest_judge(contest, options, error);
    if (!contest_merge(contest, (const char *const *)arguments->words + 1, options, error))
        return false;
    for (guint i = 0; i < contest->problems->len; i++)
        if (!maze_results_check(contest_problem(contest, i)->results, error)) return false;
    return true;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {.outputs = {.reveal = REVEAL_ALL, .feedback_reveal = REVEAL_NONE},
                           .jobs = default_jobs()};
    if (!parse_flags(arguments, &flags, error)) return STATUS_UNABLE;
    g_autoptr(LanguageTable) languages = languages_load(flags.languages, error);
    if (!languages) return STATUS_UNABLE;
    const JudgeOptions options = {.languages = languages,
                                  .isolation =
                                      flags.no_sandbox ? ISOLATION_NONE : ISOLATION_SANDBOX,
                                  .jobs = flags.jobs,
                                  .run_all = flags.all,
                                  .no_cache = flags.no_cache,
                                  .wants_evidence = contest_outputs_want_evidence(&flags.outputs),
                                  .observer = &terminal_observer};
    g_autoptr(Contest) contest = contest_load(arguments->words[0], &terminal_observer, error);
    if (!contest || !gather(contest, &flags, &options, error) ||
        !contest_outputs_check(contest, &flags.outputs, error))
        return STATUS_UNABLE;
    if (flags.outputs.part)
        contest_keep_part(contest, (guint)flags.part_number, (guint)flags.part_count);
    if (!find_verdicts(contest, arguments, &options, error)) return STATUS_UNABLE;
    contest_warn_of_unlike_problems(contest, &options);
    return contest_outputs_write(contest, &flags.outputs, error);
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
