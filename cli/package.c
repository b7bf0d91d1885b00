/* pushkit package: saves each package once it has been made and tested. */
#include <errno.h>

#include "cli/commands.h"
#include "toolkit/base/quantity.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/list.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/report/text_table.h"
#include "toolkit/verify/packaging/packaging.h"
#include "toolkit/verify/packaging/problem_set.h"
#include "toolkit/verify/subjects.h"

#define ALL_FORMATS "all"

enum { FOLDER_MODE = 0777 };

typedef struct {
    char *format_name, *output, *language, *max_tests, *languages;
    char *time_limit, *memory_limit, *checker, *checker_style, *float_tolerance, *scoring;
    gboolean pass_fail, domjudge_scoring, allow_differences, no_cache, no_sandbox;
    int jobs;
    OutsideFiles outside;
} Flags;

static void flags_clear(Flags *flags) {
    char *const texts[] = {flags->format_name,     flags->output,    flags->language,
                           flags->max_tests,       flags->languages, flags->time_limit,
                           flags->memory_limit,    flags->checker,   flags->checker_style,
                           flags->float_tolerance, flags->scoring};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    outside_files_clear(&flags->outside);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

typedef struct {
    const char *operand, *output;
    const PackageFormat *format; /* NULL for all of them */
    PackageOptions options;
    ProblemSet *set;
    GHashTable *saved; /* the paths so far */
} Job;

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

static bool check_output_name(const char *output, const char *why_folder, GError **error) {
    if (!output) return true;
    if (!*output) return FAIL(error, STATUS_UNABLE, "pushkit package: -o takes a name");
    const bool is_file = g_str_equal(output, "-") || (g_file_test(output, G_FILE_TEST_EXISTS) &&
                                                      !g_file_test(output, G_FILE_TEST_IS_DIR));
    return !why_folder || !is_file ||
           FAIL(error, STATUS_UNABLE,
                "pushkit package: with %s, -o takes a folder, and '%s' is none", why_folder,
                output);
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

/* Judges take the problem's name from the file's, so each format has a folder of its own. */
static char *folder_for(const Job *job, const PackageFormat *format, const char *home) {
    if (!job->output) return g_build_filename(home, "build", "packages", format->name, NULL);
    return g_build_filename(job->output, job->format ? NULL : format->name, NULL);
}

static char *path_for(const Job *job, const PackageFormat *format, const Problem *problem) {
    const char *const output = job->output;
    if (output && job->format && job->set->is_one && !g_str_has_suffix(output, "/") &&
        !g_file_test(output, G_FILE_TEST_IS_DIR))
        return g_strdup(output);
    g_autofree char *id = package_id_of(problem), *name = g_strconcat(id, format->suffix, NULL);
    g_autofree char *folder = folder_for(job, format,
                                         !job->set->is_one   ? job->set->folder
                                         : problem->unpacked ? "."
                                                             : problem->folder);
    return g_build_filename(folder, name, NULL);
}

static bool print_block(const char *block, size_t length, gpointer unused, GError **error) {
    (void)unused;
    return write_result("-", block, length, error);
}

static bool save(const Package *package, const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, FOLDER_MODE) != 0)
        return FAIL(error, STATUS_UNABLE, "cannot make the folder %s: %s", folder,
                    g_strerror(errno));
    if (!overwrite_check_kind("-o", path, &file_kind_package, error)) return false;
    if (report_file_is_stdout(path))
        return package_file_read(&(PackageFile){.path = package->path}, print_block, NULL, error);
    FILE *const stream = fopen(package->path, "re");
    return stream ? report_file_finish(stream, path, error)
                  : FAIL(error, STATUS_UNABLE, "%s: cannot open: %s", package->path,
                         g_strerror(errno));
}

static void print_lines(FILE *stream, Style style, const char *label, const GPtrArray *lines) {
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *line = printable_text(lines->pdata[i]);
        terminal_print(stream, style, "  %s: %s\n", label, line);
    }
}

static void print_proof(FILE *stream, const Proof *proof, const char *judge) {
    g_autofree char *there = g_strconcat("on ", judge, NULL);
    g_autoptr(TextTable) table =
        text_table_new((const char *const[]){"  program", "here", there, "", NULL}, "llll");
    for (guint i = 0; i < proof->programs->len; i++) {
        const ProvedProgram *const program = &g_array_index(proof->programs, ProvedProgram, i);
        text_table_add(table, STYLE_PLAIN, "  %s", program->name);
        text_table_add(table, STYLE_PLAIN, "%s", program->before);
        text_table_add(table, STYLE_PLAIN, "%s", program->after);
        if (program->is_close)
            text_table_add(table, STYLE_NOTICE, "it runs close to the time limit");
        text_table_end_row(table);
    }
    if (proof->programs->len) text_table_print(table, stream);
    terminal_print(stream, STYLE_PLAIN,
                   "  Compared: %u program%s, %u other output%s and %u set%s of failed tests.\n",
                   COUNTED(proof->programs->len), COUNTED(proof->outputs),
                   COUNTED(proof->score_sets));
}

static void print_package(const Package *package, const char *path) {
    const PackageBuilder *const builder = package->builder;
    FILE *const stream = g_str_equal(path, "-") ? stderr : stdout;
    g_autofree char *name = printable_text(path);
    const bool differs = builder->differences->len;
    terminal_print(stream, differs ? STYLE_NOTICE : STYLE_GOOD, "%s: wrote %s%s (%u test%s)%s\n",
                   builder->format->name, differs ? "" : "and verified ", name,
                   COUNTED(builder->problem->tests->len),
                   differs ? ", which judges differently" : "");
    if (package->proof) print_proof(stream, package->proof, builder->format->judge);
    print_lines(stream, STYLE_BAD, "differs", builder->differences);
    print_lines(stream, STYLE_NOTICE, "note", builder->notes);
    g_autofree char *instructions = package_instructions(builder, path);
    g_auto(GStrv) lines = g_strsplit(instructions, "\n", 0);
    for (GStrv line = lines; *line; line++)
        if (**line) terminal_print(stream, STYLE_PLAIN, "  %s\n", *line);
    fflush(stream);
}

static void explain_refusal(const Job *job, Packaging *packaging, const PackageFormat *format,
                            GError *error) {
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    GString *const text = g_string_new("cannot hold the problem:");
    for (GStrv line = lines; *line; line++)
        g_string_append_printf(text, "%s%s", lines[1] ? "\n  - " : " ", *line);
    g_autofree char *others = job->format ? packaging_fitting_formats(packaging, format) : NULL;
    if (others && *others) g_string_append_printf(text, "\n  These formats can: %s.", others);
    else if (others) g_string_append(text, "\n  No other format can.");
    if (job->format && error->code == UNFIT_UNLESS_ALLOWED)
        g_string_append(text, " --allow-differences writes this one anyway.");
    g_free(error->message);
    error->message = g_string_free(text, FALSE);
}

static bool write_package(const Job *job, Packaging *packaging, const PackageFormat *format,
                          const char *path, GError **error) {
    const bool is_free =
        g_hash_table_add(job->saved, g_strdup(path)) ||
        FAIL(error, STATUS_UNABLE, "another problem is packaged as %s; rename one of them", path);
    g_autoptr(Package) package = is_free ? packaging_make(packaging, format, error) : NULL;
    if (package && save(package, path, error)) {
        print_package(package, path);
        return true;
    }
    if ((*error)->domain == UNFIT_ERROR) explain_refusal(job, packaging, format, *error);
    else g_prefix_error(error, "not written: ");
    g_prefix_error(error, "%s: ", format->name);
    return false;
}

static void print_refusal(FILE *stream, Style style, const char *start, const GError *error) {
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    for (GStrv line = lines; *line; line++) {
        g_autofree char *text = printable_text(*line);
        terminal_print(stream, style, "%s%s\n", line == lines ? start : "", text);
    }
    fflush(stream);
}

static Status report(const GError *error) {
    if (error->domain == UNFIT_ERROR) print_refusal(stderr, STYLE_BAD, "", error);
    else terminal_print_error(error->message);
    return error->domain == PUSHKIT_ERROR ? (Status)error->code : STATUS_UNABLE;
}

/* One format's failure does not keep the others from being written. */
static Status write_problem(const Job *job, guint index) {
    const char *const shown = job->set->paths->pdata[index];
    g_autoptr(GError) fault = NULL;
    g_autoptr(Problem) problem = problem_set_read(job->set, index, &fault);
    g_autoptr(Packaging) packaging =
        problem ? packaging_new(problem, shown, job->set->load.judging, job->options, &fault)
                : NULL;
    if (!packaging) return report(fault);
    Status worst = STATUS_OK;
    for (const PackageFormat *const *format = package_formats; *format; format++) {
        if (job->format && *format != job->format) continue;
        g_autoptr(GError) error = NULL;
        g_autofree char *path = path_for(job, *format, problem);
        if (write_package(job, packaging, *format, path, &error)) continue;
        if (!job->set->is_one) g_prefix_error(&error, "%s: ", shown);
        const bool is_skipped = !job->format && error->domain == UNFIT_ERROR;
        if (is_skipped) print_refusal(stdout, STYLE_NOTICE, "skipped ", error);
        const Status status = is_skipped ? STATUS_OK : report(error);
        worst = MAX(worst, status);
        if ((!job->format || !job->set->is_one) && g_file_test(path, G_FILE_TEST_EXISTS))
            observer_warn(&terminal_observer, "%s is left from an earlier run", path);
    }
    return worst;
}

static bool write_contest_files(const Job *job, const PackageFormat *format, GError **error) {
    static const FileKind kind = {"a contest file that pushkit wrote", "^" CONTEST_FILE_MARK};
    const ContestOutline outline = problem_set_outline(job->set);
    g_autoptr(FileSet) files = file_set_new();
    const char *const steps = format->add_contest_files(&outline, files);
    g_autofree char *folder = folder_for(job, format, job->set->folder);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) return true;
    for (guint i = 0; i < files->len; i++) {
        GBytes *const bytes = file_set_at(files, i)->bytes;
        g_autofree char *path = g_build_filename(folder, file_set_at(files, i)->name, NULL);
        if (!overwrite_check_kind("-o", path, &kind, error) ||
            !write_result(path, bytes_start(bytes), g_bytes_get_size(bytes), error))
            return false;
        g_autofree char *name = printable_text(path);
        terminal_print(stdout, STYLE_GOOD, "%s: wrote %s\n", format->name, name);
    }
    terminal_print(stdout, STYLE_PLAIN, "  %s\n", steps);
    return true;
}

static Status write_set(Job *job, const LoadOptions *load, GError **error) {
    g_autoptr(ProblemSet) set = problem_set_find(job->operand, job->output, load, error);
    if (!set || !check_output_name(job->output, set->is_one ? NULL : "several problems", error))
        return STATUS_UNABLE;
    g_autoptr(GHashTable) saved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    job->set = set;
    job->saved = saved;
    Status worst = STATUS_OK;
    for (guint i = 0; i < set->paths->len; i++) {
        const Status status = write_problem(job, i);
        worst = MAX(worst, status);
    }
    for (const PackageFormat *const *format = package_formats; *format && !set->is_one && !worst;
         format++)
        if ((*format)->add_contest_files && (!job->format || *format == job->format) &&
            !write_contest_files(job, *format, error))
            return STATUS_UNABLE;
    return worst;
}

static bool parse_limit(const char *option, const char *text, Quantity kind, int64_t *amount,
                        GError **error) {
    return !text || quantity_parse(text, kind, amount) ||
           FAIL(error, STATUS_UNABLE, "pushkit package: %s takes %s, not '%s'", option,
                quantity_wanted(kind), text);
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
    Job job = {.operand = arguments->words[0],
               .output = flags.output,
               .options = {.language = flags.language,
                           .pass_fail = flags.pass_fail,
                           .domjudge_scoring = flags.domjudge_scoring,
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
    g_autofree char *top = problem_top_of(job.operand), *folder = g_path_get_dirname(job.operand);
    const bool is_plugins = plugin_of_folder(is_settings_file(job.operand) ? folder : top);
    if (!parse_max_tests(flags.max_tests, &job.options.max_tests, error) ||
        !parse_limit("--time-limit", flags.time_limit, QUANTITY_TIME, &load.limits.time_ms,
                     error) ||
        !parse_limit("--memory-limit", flags.memory_limit, QUANTITY_MEMORY,
                     &load.limits.memory_bytes, error) ||
        !parse_format(flags.format_name, &job.format, error) ||
        !check_output_name(job.output, job.format ? NULL : "--format all", error) ||
        !check_scoring(job.options, job.format, error) ||
        !isolation_choose(flags.no_sandbox, is_plugins ? CODE_OWN : CODE_FOREIGN,
                          &terminal_observer, &judging.isolation, error) ||
        !(judging.languages = languages = languages_load(flags.languages, error)))
        return STATUS_UNABLE;
    return write_set(&job, &load, error);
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
