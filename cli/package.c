/* pushkit package: writes a problem, or each of a set, for a judge. */
#include "cli/commands.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/formats/common/settings.h"
#include "toolkit/formats/list.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/report/package/save.h"
#include "toolkit/report/terminal.h"
#include "toolkit/verify/subjects.h"

#define ALL_FORMATS "all"

typedef struct {
    char *format_name, *output, *language, *max_tests, *languages, *test_points;
    char *time_limit, *memory_limit, *checker, *checker_style, *float_tolerance, *scoring;
    gboolean pass_fail, domjudge_scoring, hydro_limits, allow_differences, no_cache, no_sandbox;
    int jobs;
    OutsideFiles outside;
} Flags;

static void flags_clear(Flags *flags) {
    char *const texts[] = {flags->format_name,     flags->output,    flags->language,
                           flags->max_tests,       flags->languages, flags->time_limit,
                           flags->memory_limit,    flags->checker,   flags->checker_style,
                           flags->float_tolerance, flags->scoring,   flags->test_points};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    outside_files_clear(&flags->outside);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

/* NULL stands for all of them. */
static bool parse_format(const char *name, const PackageFormat **format, GError **error) {
    *format = name ? package_format_named(name) : NULL;
    if (*format || g_strcmp0(name, ALL_FORMATS) == 0) return true;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const PackageFormat *const *each = package_formats; *each; each++)
        g_strv_builder_add(builder, (*each)->name);
    g_strv_builder_add(builder, ALL_FORMATS);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *advice = suggestion_for(name ? name : "", (const char *const *)names);
    if (!name) return FAIL(error, STATUS_UNABLE, "pushkit package: --format is needed; %s", advice);
    return FAIL(error, STATUS_UNABLE, "pushkit package: there is no format '%s'; %s", name, advice);
}

static bool check_scoring(PackageOptions options, const PackageFormat *format, GError **error) {
    if (!options.domjudge_scoring) return true;
    if (options.pass_fail)
        return FAIL(error, STATUS_UNABLE,
                    "pushkit package: --domjudge-scoring keeps the points and --pass-fail drops "
                    "them; give only one");
    return !format || format == &format_domjudge ||
           FAIL(error, STATUS_UNABLE,
                "pushkit package: --domjudge-scoring is for the format domjudge, not %s",
                format->name);
}

static bool parse_test_points(const char *text, double *points, GError **error) {
    return !text || (parse_number(text, points) && *points > 0) ||
           FAIL(error, STATUS_UNABLE,
                "pushkit package: --test-points takes a number above 0, not '%.40s'", text);
}

static bool parse_flags(Arguments *arguments, Flags *flags, GError **error) {
    const Option options[] = {
        OPTION_TEXT(
            "format", &flags->format_name, "FORMAT",
            "icpc, icpc-2025, domjudge, dmoj, hydro, cms, fps, polygon, luogu, plain, or all"),
        OPTION_OUTPUT("output", &flags->output, "PATH", &file_kind_package,
                      "The file or folder to write (default: in PROBLEM/build/packages)",
                      .letter = 'o', .is_tried_late = true),
        OPTION_FLAG("allow-differences", &flags->allow_differences,
                    "Write a package even if it judges differently"),
        OPTION_TEXT("language", &flags->language, "CODE",
                    "The statement for a judge that shows only one (default: en)"),
        OPTION_TEXT("max-tests", &flags->max_tests, "N",
                    "Ship at most N tests, which still catch everything"),
        OPTION_FLAG("pass-fail", &flags->pass_fail, "Drop the groups' points"),
        OPTION_FLAG("domjudge-scoring", &flags->domjudge_scoring,
                    "Write the groups' points for DOMjudge 10"),
        OPTION_FLAG("hydro-raised-limits", &flags->hydro_limits,
                    "Keep limits past Hydro's usual ones, and say what to raise"),
        OPTION_TEXT("test-points", &flags->test_points, "N",
                    "The most that the checker gives on a test, if nothing says"),
        OPTION_TEXT("time-limit", &flags->time_limit, "TIME", "Package it with this time limit"),
        OPTION_TEXT("memory-limit", &flags->memory_limit, "SIZE",
                    "Package it with this memory limit"),
        OPTION_INPUT("checker", &flags->checker, "SOURCE", "Package it with this checker"),
        OPTION_TEXT("checker-style", &flags->checker_style, "STYLE",
                    "How that is called: icpc, testlib or cms"),
        OPTION_TEXT("float-tolerance", &flags->float_tolerance, "E",
                    "Have numbers compared within E"),
        OPTION_TEXT("scoring", &flags->scoring, "HOW",
                    "Score a plain folder by all, tests or subtasks"),
        OPTIONS_OUTSIDE(&flags->outside),
        OPTION_LANGUAGES(&flags->languages),
        OPTION_JOBS(&flags->jobs),
        OPTION_NO_CACHE(&flags->no_cache),
        OPTION_NO_SANDBOX(&flags->no_sandbox),
        {0},
    };
    return arguments_parse(arguments, options, error);
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {.jobs = default_jobs()};
    if (!parse_flags(arguments, &flags, error)) return STATUS_UNABLE;
    PackageOrder order = {.operand = arguments->words[0],
                          .output = flags.output,
                          .options = {.language = flags.language,
                                      .pass_fail = flags.pass_fail,
                                      .domjudge_scoring = flags.domjudge_scoring,
                                      .hydro_raised_limits = flags.hydro_limits,
                                      .allows_differences = flags.allow_differences,
                                      .runs_only_shipped = !flags.no_sandbox}};
    g_autoptr(LanguageTable) languages = NULL;
    JudgeOptions judging = {
        .jobs = flags.jobs, .no_cache = flags.no_cache, .observer = &terminal_observer};
    LoadOptions load = {.judging = &judging,
                        .checker = flags.checker,
                        .checker_style = flags.checker_style,
                        .float_tolerance = flags.float_tolerance,
                        .scoring = flags.scoring,
                        .outside = flags.outside};
    /* Only a plugin's problem is read without running a program of its own. */
    g_autofree char *top = problem_top_of(order.operand),
                    *folder = g_path_get_dirname(order.operand);
    const bool is_plugins = plugin_of_folder(is_settings_file(order.operand) ? folder : top);
    if (!parse_max_tests(flags.max_tests, &order.options.max_tests, error) ||
        !parse_limits("package", flags.time_limit, flags.memory_limit, &load.limits, error) ||
        !parse_test_points(flags.test_points, &order.options.test_points, error) ||
        !parse_format(flags.format_name, &order.format, error) ||
        !check_scoring(order.options, order.format, error) ||
        !isolation_choose(flags.no_sandbox, is_plugins ? CODE_OWN : CODE_FOREIGN,
                          &terminal_observer, &judging.isolation, error) ||
        !(judging.languages = languages = languages_load(flags.languages, error)))
        return STATUS_UNABLE;
    return packages_save(&order, &load, error);
}

const Command command_package = {
    .name = "package",
    .operands = "PROBLEM --format FORMAT",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Write a problem for a judge, and prove that it judges the same",
    .example = "pushkit package problems/pushing-boxes --format domjudge -o pushingboxes.zip",
    .run = run,
};
