/* pushkit package: saves each package once it has been made and tested. */
#include <errno.h>

#include "cli/commands.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/list.h"
#include "toolkit/report/terminal.h"
#include "toolkit/verify/package/packaging.h"

#define ALL_FORMATS "all"

enum { FOLDER_MODE = 0777 };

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

static bool check_output_name(const char *output, const PackageFormat *format, GError **error) {
    if (!output) return true;
    if (!*output) return FAIL(error, STATUS_UNABLE, "pushkit package: -o takes a name");
    const bool is_file = g_str_equal(output, "-") || (g_file_test(output, G_FILE_TEST_EXISTS) &&
                                                      !g_file_test(output, G_FILE_TEST_IS_DIR));
    return format || !is_file ||
           FAIL(error, STATUS_UNABLE,
                "pushkit package: with --format all, -o takes a folder, and "
                "'%s' is none",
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
static char *path_for(const PackageFormat *format, const Problem *problem, const char *output,
                      bool is_one_of_all) {
    g_autofree char *id = package_id_of(problem), *name = g_strconcat(id, format->suffix, NULL);
    if (!output)
        return g_build_filename(problem->folder, "build", "packages", format->name, name, NULL);
    if (is_one_of_all) return g_build_filename(output, format->name, name, NULL);
    if (g_str_has_suffix(output, "/") || g_file_test(output, G_FILE_TEST_IS_DIR))
        return g_build_filename(output, name, NULL);
    return g_strdup(output);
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

static void print_package(const Package *package, const char *path) {
    const PackageBuilder *const builder = package->builder;
    FILE *const stream = g_str_equal(path, "-") ? stderr : stdout;
    g_autofree char *name = printable_text(path);
    terminal_print(stream, STYLE_GOOD, "%s: wrote and verified %s (%u test%s)\n",
                   builder->format->name, name, COUNTED(builder->problem->tests->len));
    print_lines(stream, STYLE_NOTICE, "note", builder->differences);
    print_lines(stream, STYLE_NOTICE, "note", builder->notes);
    g_autofree char *instructions = package_instructions(builder, path);
    g_auto(GStrv) lines = g_strsplit(instructions, "\n", 0);
    for (GStrv line = lines; *line; line++)
        if (**line) terminal_print(stream, STYLE_PLAIN, "  %s\n", *line);
    fflush(stream);
}

static bool write_package(Packaging *packaging, const PackageFormat *format, const char *path,
                          GError **error) {
    g_autoptr(Package) package = packaging_make(packaging, format, error);
    if (package && save(package, path, error)) {
        print_package(package, path);
        return true;
    }
    g_prefix_error(error, "%s: %s: ", format->name,
                   (*error)->domain == UNFIT_ERROR ? "cannot hold the problem" : "not written");
    return false;
}

/* One format's failure does not keep the others from being written. */
static Status write_all(Packaging *packaging, const char *output) {
    Status worst = STATUS_OK;
    for (const PackageFormat *const *format = package_formats; *format; format++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *path = path_for(*format, packaging_problem(packaging), output, true);
        if (write_package(packaging, *format, path, &error)) continue;
        if (error->domain == UNFIT_ERROR) {
            terminal_print(stdout, STYLE_NOTICE, "skipped %s\n", error->message);
        } else {
            terminal_print_error(error->message);
            worst =
                MAX(worst, error->domain == PUSHKIT_ERROR ? (Status)error->code : STATUS_UNABLE);
        }
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            observer_warn(&terminal_observer, "%s is left from an earlier run", path);
    }
    return worst;
}

static Status write_packages(const char *problem_path, const PackageFormat *format,
                             const char *output, const LoadOptions *load, PackageOptions options,
                             GError **error) {
    g_autoptr(Packaging) packaging = packaging_new(problem_path, load, options, error);
    if (!packaging) return STATUS_UNABLE;
    if (!format) return write_all(packaging, output);
    g_autofree char *path = path_for(format, packaging_problem(packaging), output, false);
    return write_package(packaging, format, path, error) ? STATUS_OK : STATUS_UNABLE;
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *format_name = NULL, *output = NULL, *language = NULL, *max_tests = NULL;
    gboolean pass_fail = FALSE, domjudge_scoring = FALSE, no_sandbox = FALSE;
    int jobs = default_jobs();
    const Option entries[] = {
        OPTION_TEXT(
            "format", &format_name, "FORMAT",
            "icpc, icpc-2025, domjudge, dmoj, hydro, cms, fps, polygon, luogu, plain, or all"),
        OPTION_OUTPUT("output", &output, "PATH", &file_kind_package,
                      "The file or folder to write (default: in PROBLEM/build/packages)",
                      .letter = 'o', .is_tried_late = true),
        OPTION_TEXT("language", &language, "CODE",
                    "The statement for a judge that shows only one (default: en)"),
        OPTION_TEXT("max-tests", &max_tests, "N",
                    "Ship at most N tests, which still catch everything"),
        OPTION_FLAG("pass-fail", &pass_fail, "Drop the groups' points"),
        OPTION_FLAG("domjudge-scoring", &domjudge_scoring,
                    "Write the groups' points for DOMjudge 10"),
        OPTION_JOBS(&jobs),
        OPTION_NO_SANDBOX(&no_sandbox),
        {0},
    };
    const PackageFormat *format;
    guint most = 0;
    if (!arguments_parse(arguments, entries, error) || !parse_max_tests(max_tests, &most, error))
        return STATUS_UNABLE;
    const PackageOptions options = {.language = language,
                                    .pass_fail = pass_fail,
                                    .domjudge_scoring = domjudge_scoring,
                                    .runs_only_shipped = !no_sandbox,
                                    .max_tests = most};
    g_autoptr(LanguageTable) languages = NULL;
    JudgeOptions judging = {.jobs = jobs, .observer = &terminal_observer};
    if (!parse_format(format_name, &format, error) || !check_output_name(output, format, error) ||
        !check_scoring(options, format, error) ||
        !isolation_choose(no_sandbox, CODE_OWN, &terminal_observer, &judging.isolation, error) ||
        !(judging.languages = languages = languages_load(NULL, error)))
        return STATUS_UNABLE;
    return write_packages(arguments->words[0], format, output, &(LoadOptions){.judging = &judging},
                          options, error);
}

const Command command_package = {
    .name = "package",
    .operands = "PROBLEM --format FORMAT",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Write a verified package for a judge",
    .example = "pushkit package problems/pushing-boxes --format domjudge -o pushingboxes.zip",
    .run = run,
};
