/* pushkit stress: finds and shrinks an input that one program fails on, and perhaps saves it. */
#include "cli/commands.h"
#include "maze/ready_programs.h"
#include "maze/report/stress_report.h"
#include "maze/stress/pinned.h"
#include "toolkit/base/json_value.h"
#include "toolkit/report/report_file.h"
#include "toolkit/report/terminal.h"
#include "toolkit/run/language/complaint.h"

enum { SEARCH_SECONDS = 60, SHRINK_SECONDS = 30, MAX_SECONDS = 1000000 };

typedef struct {
    char *time, *shrink_time, *seed, *group, *languages;
    gboolean save, no_pinned, no_sandbox;
    int jobs;
    ReportPaths reports;
} Flags;

static void flags_clear(Flags *flags) {
    g_free(flags->time);
    g_free(flags->shrink_time);
    g_free(flags->seed);
    g_free(flags->group);
    g_free(flags->languages);
    report_paths_clear(&flags->reports);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static bool parse_flags(Arguments *arguments, Flags *flags, GError **error) {
    const Option entries[] = {
        OPTION_FLAG("save", &flags->save, "Keep the failing input in the problem's pinned/found/"),
        OPTION_TEXT("time", &flags->time, "SECONDS", "Look for a failure this long (default: 60)"),
        OPTION_TEXT("shrink-time", &flags->shrink_time, "SECONDS",
                    "Shrink it this long at most (default: 30)"),
        OPTION_TEXT("seed", &flags->seed, "N", "Draw other mazes (default: the problem's seed)"),
        OPTION_TEXT("group", &flags->group, "G",
                    "Keep to the limits and requirements of this group"),
        OPTION_FLAG("no-pinned", &flags->no_pinned, "Leave out the mazes in the problem's pinned/"),
        OPTION_JSON(&flags->reports.json),
        OPTION_LANGUAGES(&flags->languages),
        OPTION_NO_SANDBOX(&flags->no_sandbox),
        OPTION_JOBS(&flags->jobs),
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

static bool parse_group(const char *name, const Spec *spec, const Group **group, GError **error) {
    *group = name ? spec_find_group(spec, name, error) : NULL;
    return *group || !name;
}

static bool parse_options(const Flags *flags, const Spec *spec, StressOptions *options,
                          GError **error) {
    *options = (StressOptions){.seed = spec->seed,
                               .jobs = flags->jobs,
                               .search_ms = SEARCH_SECONDS * INT64_C(1000),
                               .shrink_ms = SHRINK_SECONDS * INT64_C(1000),
                               .observer = &terminal_observer};
    if (flags->seed &&
        !g_ascii_string_to_unsigned(flags->seed, 10, 0, INT64_MAX, &options->seed, NULL))
        return FAIL(error, STATUS_UNABLE, "--seed takes a whole number from 0, not '%.40s'",
                    flags->seed);
    return parse_group(flags->group, spec, &options->group, error) &&
           parse_seconds("--time", flags->time, &options->search_ms, error) &&
           parse_seconds("--shrink-time", flags->shrink_time, &options->shrink_ms, error);
}

static Program *compile(const ProgramSource *source, const LanguageTable *languages,
                        bool no_sandbox, GError **error) {
    Isolation isolation;
    if (!isolation_choose(no_sandbox, CODE_FOREIGN, &terminal_observer, &isolation, error))
        return NULL;
    g_autoptr(Sources) sources = sources_load(source, NULL, languages, error);
    const BuildOptions options = {.languages = languages, .isolation = isolation};
    g_autoptr(Program) program = sources ? program_compile(sources, &options, error) : NULL;
    if (!program || !program->compile_error) return g_steal_pointer(&program);
    g_autofree char *complaint = first_complaint(program->compile_error);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: it does not compile: %s", source->path,
                complaint);
    return NULL;
}

/* The input is printed before anything is written, so that a failed write loses nothing. */
static bool report(const Spec *spec, const char *submission, const Stress *stress,
                   const Flags *flags, GError **error) {
    if (stress->failing && !report_paths_take_stdout(&flags->reports)) {
        fwrite(g_bytes_get_data(stress->input, NULL), 1, g_bytes_get_size(stress->input), stdout);
        fflush(stdout);
    }
    stress_print(stress);
    g_autofree char *saved = NULL;
    if (stress->failing && flags->save) {
        saved = pinned_save(spec, submission, stress->failing, &terminal_observer, error);
        if (!saved) return false;
        g_autofree char *shown = printable_text(saved);
        terminal_print(stderr, STYLE_PLAIN, "Saved as %s\n", shown);
    }
    g_autoptr(json_t) json = flags->reports.json ? stress_json(stress, saved) : NULL;
    return !json || report_file_write_json(flags->reports.json, json, error);
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {.jobs = default_jobs()};
    if (!parse_flags(arguments, &flags, error)) return STATUS_UNABLE;
    const char *submission = arguments->words[1];
    g_autoptr(Spec) spec = load_maze_problem(arguments->words[0], error);
    StressOptions options;
    if (!spec || !parse_options(&flags, spec, &options, error)) return STATUS_UNABLE;
    g_autoptr(JuryList) jury = jury_list_new();
    JuryProgram *entry = jury_list_add(jury, submission, submission, KIND_OTHER);
    if (!ready_program_fit(entry, spec, error)) return STATUS_UNABLE;
    options.translation = entry->translation;
    g_autoptr(LanguageTable) languages = languages_load(flags.languages, error);
    g_autoptr(Program) program =
        languages ? compile(&entry->source, languages, flags.no_sandbox, error) : NULL;
    if (!program) return STATUS_UNABLE;

    g_autoptr(MazeList) known =
        flags.no_pinned ? maze_list_new() : pinned_mazes(spec, &terminal_observer);
    options.known = known;
    g_auto(Stress) stress = {0};
    if (!stress_run(spec, program, &options, &stress, error) ||
        !report(spec, submission, &stress, &flags, error))
        return STATUS_UNABLE;
    return stress.failing ? STATUS_WRONG : STATUS_OK;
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
