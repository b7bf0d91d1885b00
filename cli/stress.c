/* pushkit stress: finds and shrinks an input that one program fails on, and perhaps saves it. */
#include "toolkit/verify/stress/stress.h"
#include "cli/commands.h"
#include "cli/setup.h"
#include "toolkit/report/stress_report.h"
#include "toolkit/report/terminal.h"

enum { SEARCH_SECONDS = 60, SHRINK_SECONDS = 30, MAX_SECONDS = 1000000 };

typedef struct {
    char *time, *shrink_time, *seed, *group, *generator, *solution;
    gboolean save, no_pinned;
    Setup setup;
    ReportPaths reports;
} Flags;

static void flags_clear(Flags *flags) {
    g_free(flags->time);
    g_free(flags->shrink_time);
    g_free(flags->seed);
    g_free(flags->group);
    g_free(flags->generator);
    g_free(flags->solution);
    setup_clear(&flags->setup);
    report_paths_clear(&flags->reports);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static bool parse_flags(Arguments *arguments, Flags *flags, GError **error) {
    const Option entries[] = {
        OPTION_TEXT("generator", &flags->generator, "CALL",
                    "Draw inputs with this, such as 'gen.py {seed} {1..100}'"),
        OPTION_INPUT("solution", &flags->solution, "SOURCE", "Take the answers from this program"),
        OPTION_FLAG("save", &flags->save, "Add the failing input to the problem's tests"),
        OPTION_TEXT("time", &flags->time, "SECONDS", "Look for a failure this long (default: 60)"),
        OPTION_TEXT("shrink-time", &flags->shrink_time, "SECONDS",
                    "Shrink it this long at most (default: 30)"),
        OPTION_TEXT("seed", &flags->seed, "N", "Draw other inputs"),
        OPTION_TEXT("group", &flags->group, "G",
                    "Keep to the limits and requirements of this group"),
        OPTION_FLAG("no-pinned", &flags->no_pinned, "Leave out the mazes in the problem's pinned/"),
        OPTION_JSON(&flags->reports.json),
        OPTIONS_SETUP(&flags->setup),
        OPTION_JOBS(&flags->setup.judging.jobs),
        {0},
    };
    return arguments_parse(arguments, entries, error);
}

/* NULL leaves `ms` as it is. "30s" is taken too, as problem.yaml spells times that way. */
static bool parse_seconds(const char *option, const char *text, int64_t *ms, GError **error) {
    if (!text) return true;
    char *end = NULL;
    const double seconds = g_ascii_strtod(text, &end);
    if (end == text || (*end && !g_str_equal(end, "s")) ||
        !(seconds >= 0 && seconds <= MAX_SECONDS))
        return FAIL(error, STATUS_UNABLE, "%s takes seconds from 0 to %d, not '%.40s'", option,
                    MAX_SECONDS, text);
    *ms = (int64_t)(seconds * 1000);
    return true;
}

static bool parse_options(const Flags *flags, StressOptions *options, GError **error) {
    options->group = flags->group;
    options->generator = flags->generator;
    options->solution = flags->solution;
    options->has_seed = flags->seed != NULL;
    options->draws_only = flags->no_pinned;
    options->search_ms = SEARCH_SECONDS * INT64_C(1000);
    options->shrink_ms = SHRINK_SECONDS * INT64_C(1000);
    if (flags->seed &&
        !g_ascii_string_to_unsigned(flags->seed, 10, 0, INT64_MAX, &options->seed, NULL))
        return FAIL(error, STATUS_UNABLE, "--seed takes a whole number from 0, not '%.40s'",
                    flags->seed);
    return parse_seconds("--time", flags->time, &options->search_ms, error) &&
           parse_seconds("--shrink-time", flags->shrink_time, &options->shrink_ms, error);
}

/* The input is printed before anything is written, so that a failed write loses nothing. */
static bool report(const Stress *stress, const Flags *flags, GError **error) {
    GBytes *input = stress->failing.input;
    if (input && !report_paths_take_stdout(&flags->reports)) {
        fwrite(bytes_start(input), 1, g_bytes_get_size(input), stdout);
        fflush(stdout);
    }
    stress_print(stress);
    g_autofree char *saved = NULL;
    if (input && flags->save) {
        saved = stress->source->save(stress->source, &stress->failing, error);
        if (!saved) return false;
        terminal_print(stderr, STYLE_PLAIN, "Saved %s %s\n",
                       g_regex_match_simple("\\.(ya?ml|xml)$", saved, G_REGEX_RAW, 0) ? "in" : "as",
                       saved);
    }
    g_autoptr(json_t) json = flags->reports.json ? stress_json(stress, saved) : NULL;
    return !json || report_file_write_json(flags->reports.json, json, error);
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {.setup = setup_start()};
    StressOptions options = {.judging = &flags.setup.judging};
    if (!parse_flags(arguments, &flags, error) || !parse_options(&flags, &options, error))
        return STATUS_UNABLE;
    options.submission = arguments->words[1];
    g_autoptr(PreparedProblem) prepared =
        setup_load(&flags.setup, arguments->words[0], false, error);
    g_auto(Stress) stress = {0};
    if (!prepared || !stress_run(prepared, &options, &stress, error) ||
        !report(&stress, &flags, error))
        return STATUS_UNABLE;
    return stress.failing.input ? STATUS_WRONG : STATUS_OK;
}

const Command command_stress = {
    .name = "stress",
    .operands = "PROBLEM SUBMISSION",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "Find an input that a program fails on, and shrink it",
    .example = "pushkit stress problems/pushing-boxes mine.cpp --save",
    .run = run,
};
