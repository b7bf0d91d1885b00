/* pushkit package: makes each package in memory, verifies it, and only then saves it. */
#include "toolkit/formats/package.h"

#include <errno.h>

#include "cli/commands.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/formats/list.h"
#include "toolkit/formats/load.h"
#include "toolkit/generate/tests_lock.h"
#include "toolkit/report/terminal.h"
#include "toolkit/verify/audit/selection.h"
#include "toolkit/verify/package/verify.h"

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
static char *path_for(const PackageFormat *format, const Spec *spec, const char *output,
                      bool is_one_of_all) {
    g_autofree char *name = g_strconcat(spec->id, format->suffix, NULL);
    if (!output)
        return g_build_filename(spec->folder, "build", "packages", format->name, name, NULL);
    if (is_one_of_all) return g_build_filename(output, format->name, name, NULL);
    if (g_str_has_suffix(output, "/") || g_file_test(output, G_FILE_TEST_IS_DIR))
        return g_build_filename(output, name, NULL);
    return g_strdup(output);
}

static bool save(const Package *package, const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, FOLDER_MODE) != 0)
        return FAIL(error, STATUS_UNABLE, "cannot make the folder %s: %s", folder,
                    g_strerror(errno));
    return overwrite_check_kind("-o", path, &file_kind_package, error) &&
           write_result(path, g_bytes_get_data(package->bytes, NULL),
                        g_bytes_get_size(package->bytes), error);
}

static void print_package(const PackageFormat *format, const Package *package, const char *path) {
    FILE *const stream = g_str_equal(path, "-") ? stderr : stdout;
    g_autofree char *name = printable_text(path);
    terminal_print(stream, STYLE_GOOD, "%s: wrote and verified %s (%u test%s)\n", format->name,
                   name, package->test_count, package->test_count == 1 ? "" : "s");
    for (guint i = 0; i < package->notes->len; i++) {
        g_autofree char *note = printable_text(g_ptr_array_index(package->notes, i));
        terminal_print(stream, STYLE_NOTICE, "  note: %s\n", note);
    }
    g_auto(GStrv) lines = g_strsplit(package->instructions, "\n", 0);
    for (GStrv line = lines; *line; line++)
        if (**line) terminal_print(stream, STYLE_PLAIN, "  %s\n", *line);
    fflush(stream);
}

/* What the packages are made from, and how many tests each may have. */
typedef struct {
    const Materials *materials;
    guint most; /* 0 for any number */
    PreparedProblem *prepared;
    Audit *audit; /* made when tests must first be left out */
} TestChoice;

static void choice_clear(TestChoice *choice) {
    g_clear_pointer(&choice->audit, audit_free);
    g_clear_pointer(&choice->prepared, prepared_problem_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestChoice, choice_clear)

static bool audit_tests(TestChoice *choice, GError **error) {
    if (choice->audit) return true;
    const Materials *const materials = choice->materials;
    const JudgeOptions options = {.languages = materials->languages,
                                  .isolation = materials->options.isolation,
                                  .jobs = materials->options.jobs,
                                  .observer = materials->options.observer};
    if (!choice->prepared)
        choice->prepared =
            problem_load(materials->spec->folder, &(LoadOptions){.judging = &options}, error);
    choice->audit = choice->prepared ? audit_catches(choice->prepared, &options, error) : NULL;
    if (!choice->audit) return false;
    selection_choose(choice->audit, choice->most, NULL);
    return choice->audit->fewest_to_ship <= choice->most ||
           FAIL(error, STATUS_WRONG,
                "--max-tests %u is too few: it takes %u tests to keep the samples and each "
                "group, and to catch everything",
                choice->most, choice->audit->fewest_to_ship);
}

static Package *make_of_best(const PackageFormat *format, const TestChoice *choice, guint count,
                             const char *path, GError **error) {
    Audit *const audit = choice->audit;
    selection_choose(audit, count, NULL);
    g_autoptr(GHashTable) chosen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < audit->tests->len; i++)
        if (audit_test(audit, i)->is_chosen) g_hash_table_add(chosen, audit_test(audit, i)->name);
    g_autoptr(GArray) borrowed = g_array_new(FALSE, FALSE, sizeof(PackedTest));
    Materials fewer = *choice->materials;
    for (guint i = 0; i < fewer.tests->len; i++)
        if (g_hash_table_contains(chosen, packed_test_at(fewer.tests, i)->file->full_name))
            g_array_append_vals(borrowed, packed_test_at(fewer.tests, i), 1);
    fewer.tests = borrowed;
    return package_make(format, &fewer, path, error);
}

static guint tests_on_judge(const Package *package) {
    return package->test_count + package->repeats;
}

/* Some judges count a test once for each group that needs it, so `most` tests may be too many. A
 * smaller choice is part of a larger one, so bisection finds the largest that fits. */
static Package *make_within_limit(const PackageFormat *format, TestChoice *choice, const char *path,
                                  GError **error) {
    const guint all = choice->materials->tests->len, most = choice->most;
    if (!most || all <= most) {
        g_autoptr(Package) whole = package_make(format, choice->materials, path, error);
        if (!whole || !most || tests_on_judge(whole) <= most) return g_steal_pointer(&whole);
    }
    if (!audit_tests(choice, error)) return NULL;
    g_autoptr(Package) best = NULL;
    guint low = choice->audit->fewest_to_ship, high = MIN(all, most), counted = 0;
    for (guint count = high; low <= high; count = (low + high) / 2) {
        g_autoptr(Package) package = make_of_best(format, choice, count, path, error);
        if (!package) return NULL;
        counted = tests_on_judge(package);
        if (counted > most) {
            high = count - 1;
            continue;
        }
        low = count + 1;
        package_free(best);
        best = g_steal_pointer(&package);
    }
    if (best)
        observer_warn(&terminal_observer,
                      "%s: --max-tests leaves out %u of %u tests; they add no catch here, but may "
                      "catch programs outside the catalogue",
                      format->name, all - best->test_count, all);
    else
        g_set_error(error, UNFIT_ERROR, 0,
                    "--max-tests %u is too few: on %s a group repeats the tests of those that it "
                    "needs, so it takes %u",
                    most, format->judge, counted);
    return g_steal_pointer(&best);
}

static bool write_package(const PackageFormat *format, TestChoice *choice, const char *path,
                          GError **error) {
    const Materials *const materials = choice->materials;
    g_autoptr(Package) package = make_within_limit(format, choice, path, error);
    const PackageVerifyOptions options = {materials->options.isolation, materials->options.jobs,
                                          materials->options.observer};
    if (package && package_verify_new(package, path, options, error) &&
        save(package, path, error)) {
        print_package(format, package, path);
        return true;
    }
    g_prefix_error(error, "%s: %s: ", format->name,
                   (*error)->domain == UNFIT_ERROR ? "cannot hold the problem" : "not written");
    return false;
}

/* One format's failure does not keep the others from being written. */
static Status write_all(TestChoice *choice, const char *output) {
    Status worst = STATUS_OK;
    for (const PackageFormat *const *format = package_formats; *format; format++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *path = path_for(*format, choice->materials->spec, output, true);
        if (write_package(*format, choice, path, &error)) continue;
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
                             const char *output, PackageOptions options, guint max_tests,
                             GError **error) {
    g_autoptr(Spec) spec = spec_load(problem_path, error);
    g_autoptr(Materials) materials = spec ? materials_gather(spec, options, error) : NULL;
    g_auto(TestChoice) choice = {.materials = materials, .most = max_tests};
    if (!materials ||
        (max_tests && materials->tests->len > max_tests && !audit_tests(&choice, error)))
        return STATUS_UNABLE;
    g_autoptr(GError) drift = NULL;
    if (!tests_lock_check(spec->folder, materials->test_files, &drift))
        observer_warn(&terminal_observer, "%s", drift->message);
    if (!format) return write_all(&choice, output);
    g_autofree char *path = path_for(format, spec, output, false);
    return write_package(format, &choice, path, error) ? STATUS_OK : STATUS_UNABLE;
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
    PackageOptions options = {.language = language,
                              .pass_fail = pass_fail,
                              .domjudge_scoring = domjudge_scoring,
                              .jobs = jobs,
                              .observer = &terminal_observer};
    if (!parse_format(format_name, &format, error) || !check_output_name(output, format, error) ||
        !check_scoring(options, format, error) ||
        !isolation_choose(no_sandbox, CODE_OWN, &terminal_observer, &options.isolation, error))
        return STATUS_UNABLE;
    return write_packages(arguments->words[0], format, output, options, most, error);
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
