#include "toolkit/formats/load.h"

#include <inttypes.h>

#include "maze/manifest.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/test_pairs.h"
#include "toolkit/formats/cms/convention.h"
#include "toolkit/formats/common/reader.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/judge/time_limit.h"
#include "toolkit/problem/test_list.h"

/* The more particular come first. A plain folder is what is left. */
static const PackageReader *const readers[] = {&reader_polygon, &reader_domjudge, &reader_icpc_2025,
                                               &reader_hydro,   &reader_dmoj,     &reader_cms,
                                               &reader_icpc,    &reader_fps,      &reader_luogu};

/* Generous where nothing is stated, so that no right program is failed by our guess. */
static const JudgeLimits assumed_limits = {2000, INT64_C(1024) * MEBIBYTE, (int64_t)64 * MEBIBYTE};

/* The most that problem.yaml takes, which is also what the sandbox is tested with. */
static const JudgeLimits greatest_limits = {600000, INT64_C(65536) * MEBIBYTE,
                                            (int64_t)1024 * MEBIBYTE};

/* ---- What a path is */

static const PackageReader *reader_for(const char *folder) {
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++)
        if (readers[i]->recognises(folder)) return readers[i];
    return NULL;
}

/* Tests at any depth make a plain folder, unless they are those of the problems in it. */
static bool check_is_one_problem(const char *folder, GError **error) {
    g_autoptr(GPtrArray) files = file_tree_list(folder, error);
    for (guint i = 0; files && i < files->len; i++)
        if (!is_hidden_path(files->pdata[i]) &&
            g_regex_match_simple("/(problem\\.(yaml|xml)|init\\.yml|task\\.yaml|" MANIFEST_FILE
                                 ")$",
                                 files->pdata[i], G_REGEX_RAW, 0))
            return FAIL(error, STATUS_WRONG,
                        "%s lies in a folder with other things beside it; name one problem",
                        (const char *)files->pdata[i]);
    return files != NULL;
}

static const Plugin *plugin_claiming(const char *folder, Claim least) {
    for (const Plugin *const *plugin = plugins; *plugin; plugin++)
        if ((*plugin)->load->claim(folder) >= least) return *plugin;
    return NULL;
}

const char *problem_format_of(const char *folder) {
    const Plugin *plugin = plugin_claiming(folder, CLAIM_SURE);
    if (plugin) return plugin->format;
    const PackageReader *reader = reader_for(folder);
    if (reader) return reader->name;
    if ((plugin = plugin_claiming(folder, CLAIM_UNLESS_PACKAGE))) return plugin->format;
    /* A package of ours that has lost the file that tells its format is still to be verified. */
    if (folder_has(folder, MANIFEST_FILE) ||
        (reader_plain.recognises(folder) && check_is_one_problem(folder, NULL)))
        return FORMAT_PLAIN;
    plugin = plugin_claiming(folder, CLAIM_UNLESS_TESTS);
    return plugin ? plugin->format : NULL;
}

/* A path that is no folder is a plugin's file of settings, or is missing: its reader says which. */
static const Plugin *plugin_for(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) return plugins[0];
    const char *format = problem_format_of(path);
    const Plugin *const *plugin = plugins;
    while (*plugin && g_strcmp0((*plugin)->format, format) != 0) plugin++;
    return *plugin;
}

char *problem_top_of(const char *folder) {
    g_autofree char *top = g_strdup(folder);
    while (!problem_format_of(top)) {
        g_autoptr(GPtrArray) names = folder_names(top);
        g_autofree char *inner =
            names->len == 1 ? g_build_filename(top, names->pdata[0], NULL) : NULL;
        if (!inner || !g_file_test(inner, G_FILE_TEST_IS_DIR) ||
            g_file_test(inner, G_FILE_TEST_IS_SYMLINK))
            return g_strdup(folder);
        g_free(top);
        top = g_steal_pointer(&inner);
    }
    return g_steal_pointer(&top);
}

/* ---- The user's flags */

static bool read_checker_flags(Reader *reader, const LoadOptions *options, GError **error) {
    const char *style = options->checker_style;
    if (style && !options->checker)
        return FAIL(error, STATUS_UNABLE, "--checker-style needs --checker");
    if (style && !g_str_equal(style, "icpc") && !g_str_equal(style, "testlib") &&
        !g_str_equal(style, "cms"))
        return FAIL(error, STATUS_UNABLE, "--checker-style takes icpc, testlib or cms, not '%s'",
                    style);
    if (!options->checker) return true;
    if (options->float_tolerance)
        return FAIL(error, STATUS_UNABLE, "--float-tolerance has no use with --checker");
    if (reader->problem->interactor.path &&
        reader->problem->checker_style.convention == &icpc_convention)
        return FAIL(error, STATUS_UNABLE, "--checker has no use: the problem is interactive");
    program_source_clear(&reader->problem->checker);
    reader->problem->checker =
        (ProgramSource){.path = g_strdup(options->checker), .may_script = true};
    source_add_headers(&reader->problem->checker);
    const bool is_icpc = style ? g_str_equal(style, "icpc") : reader->wants_icpc_checkers;
    reader->problem->checker_style = (CheckerStyle){
        .convention = is_icpc ? &icpc_convention : &testlib_convention, .is_guessed = !style};
    if (g_strcmp0(style, "cms") == 0) reader->problem->checker_style.convention = &cms_convention;
    return true;
}

/* It replaces the problem's tolerances, and its checker if it has one. */
static bool apply_tolerance(Reader *reader, const char *tolerance, GError **error) {
    double number = 0;
    if (!parse_number(tolerance, &number) || number < 0)
        return FAIL(error, STATUS_UNABLE, "--float-tolerance takes a number such as 1e-6, not '%s'",
                    tolerance);
    if (reader->problem->interactor.path)
        return FAIL(error, STATUS_UNABLE,
                    "--float-tolerance has no use: the problem is interactive");
    for (guint i = 0; i < reader->problem->tests->len; i++) {
        TestCase *test = problem_test(reader->problem, i);
        g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
        for (GStrv flag = test->checker_flags; flag && *flag; flag++)
            if (g_str_has_suffix(*flag, "_sensitive")) g_strv_builder_add(flags, *flag);
        g_strv_builder_add_many(flags, "float_tolerance", tolerance, NULL);
        g_strfreev(test->checker_flags);
        test->checker_flags = g_strv_builder_end(flags);
    }
    char *own = reader->problem->comparison ? strstr(reader->problem->comparison, " float_") : NULL;
    if (own) *own = '\0';
    program_source_clear(&reader->problem->checker);
    return true;
}

/* The tests of --tests are one group, and are checked with the flags of the package's last. */
static bool replace_tests(Problem *problem, const char *folder, GError **error) {
    g_autoptr(TestList) tests = test_list_find(folder, error);
    if (!tests) return false;
    g_auto(GStrv) flags =
        problem->tests->len
            ? g_strdupv(problem_test(problem, problem->tests->len - 1)->checker_flags)
            : NULL;
    g_array_set_size(problem->tests, 0);
    g_array_set_size(problem->groups, 0);
    problem->root.rules = (GroupRules){.score = SCORE_SUM};
    problem->is_scored = false;
    problem_add_group(problem, "all", 0, NULL);
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *file = test_list_at(tests, i);
        problem_add_test(problem, file->name, file->input_path, file->answer_path)->checker_flags =
            g_strdupv(flags);
    }
    return true;
}

/* ---- What every package is held to */

/* Programs get a test as it is, so what an editor added to it can fail a right one. */
static void warn_of_editors(Problem *problem) {
    enum { FIRST_BYTES = 4096 };
    for (guint i = 0; i < 2 * problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i / 2);
        const char *path = i % 2 ? test->answer_path : test->input_path;
        g_autoptr(GBytes) start = path ? bytes_of_file(path, FIRST_BYTES, NULL) : NULL;
        const char *bytes = bytes_start(start);
        const size_t length = start ? g_bytes_get_size(start) : 0;
        const char *oddity = text_mark_length(bytes, length)                  ? "a byte order mark"
                             : text_is_utf16(bytes, length)                   ? "the look of UTF-16"
                             : i % 2 == 0 && memmem(bytes, length, "\r\n", 2) ? "CRLF line ends"
                                                                              : NULL;
        if (!oddity) continue;
        checks_warn(problem->findings, "text of tests",
                    "the %s of %s has %s, and other tests may too; they are used as they are",
                    i % 2 ? "answer" : "input", test->name, oddity);
        return;
    }
}

/* A reader has already refused those that it would have followed. */
static void check_other_links(const Reader *reader) {
    g_autoptr(GError) error = NULL;
    if (!checks_first_failure(reader->problem->findings) && !reader_check_links(reader, "", &error))
        checks_fail(reader->problem->findings, "links", "%s", error->message);
}

static bool is_file_name(const char *name) {
    return !name || g_regex_match_simple("^\\w[\\w.-]{0,63}\\z", name, G_REGEX_RAW, 0);
}

static bool is_within_points(double points) { return ABS(points) <= PROBLEM_MAX_POINTS; }

static bool check_problem(const Problem *problem, GError **error) {
    const Check *missing = checks_first_failure(problem->findings);
    const JudgeLimits limits = problem->limits;
    if (problem->tests->len == 0 && !problem->unsupported)
        return FAIL(error, STATUS_WRONG, "there is no test%s%s", missing ? ": " : "",
                    missing ? missing->message : "");
    if (problem->groups->len > PROBLEM_MAX_GROUPS)
        return FAIL(error, STATUS_UNABLE, "there are more than %d groups", PROBLEM_MAX_GROUPS);
    if (limits.time_ms > greatest_limits.time_ms ||
        limits.memory_bytes > greatest_limits.memory_bytes ||
        limits.output_bytes > greatest_limits.output_bytes)
        return FAIL(
            error, STATUS_UNABLE,
            "a limit is past the most that pushkit takes: 600 s, 64 GiB of memory and 1 GiB "
            "of output");
    bool are_within = is_within_points(problem_max_score(problem));
    for (guint i = 0; i < problem->groups->len; i++)
        are_within = are_within && is_within_points(problem_group(problem, i)->points);
    if (!are_within)
        return FAIL(error, STATUS_UNABLE, "a group has more than %d points", PROBLEM_MAX_POINTS);
    return (is_file_name(problem->input_file) && is_file_name(problem->output_file)) ||
           FAIL(error, STATUS_UNABLE, "the input and output files must have plain names");
}

static void override_limits(Problem *problem, JudgeLimits given) {
    if (given.time_ms) problem->limits.time_ms = given.time_ms;
    if (given.time_ms) problem->time_rule.is_derived = false;
    if (given.memory_bytes) problem->limits.memory_bytes = given.memory_bytes;
    if (given.output_bytes) problem->limits.output_bytes = given.output_bytes;
}

static void assume_limits(Problem *problem) {
    JudgeLimits *limits = &problem->limits;
    if (!limits->time_ms && !problem->time_rule.is_derived) {
        limits->time_ms = assumed_limits.time_ms;
        checks_pass(problem->findings, "time limit", "%g s is assumed, since none is stated",
                    (double)limits->time_ms / 1000);
    }
    if (!limits->memory_bytes) {
        limits->memory_bytes = assumed_limits.memory_bytes;
        checks_pass(problem->findings, "memory limit",
                    "%" PRId64 " MiB is assumed, since none is stated",
                    limits->memory_bytes / MEBIBYTE);
    }
    if (!limits->output_bytes) limits->output_bytes = assumed_limits.output_bytes;
}

/* ---- Loading */

static void reader_clear(Reader *reader) {
    problem_unref(reader->problem);
    g_clear_pointer(&reader->constants, g_hash_table_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static bool apply_flags(Reader *reader, const LoadOptions *options, GError **error) {
    return read_checker_flags(reader, options, error) &&
           (!options->float_tolerance || apply_tolerance(reader, options->float_tolerance, error));
}

static Problem *read_by_plugin(const Plugin *plugin, const char *path, const LoadOptions *options,
                               GError **error) {
    g_auto(Reader) reader = {.problem = plugin->load->read(path, options, error)};
    Problem *problem = reader.problem;
    if (!problem) return NULL;
    problem->format = plugin->format;
    override_limits(problem, options->limits);
    if (!apply_flags(&reader, options, error)) return NULL;
    /* The plugin's checker no longer rules, so the evidence is not of its kind. */
    if (options->checker || options->float_tolerance) json_object_clear(problem->details);
    return problem_ref(problem);
}

static char *name_of_path(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_path_get_basename(whole);
    char *extension = g_file_test(path, G_FILE_TEST_IS_DIR) ? NULL : strchr(name + 1, '.');
    if (extension) *extension = '\0';
    return g_utf8_make_valid(name, -1);
}

/* Some of our formats have no setting for the files that programs use, which are then set by hand
 * on the judge. The manifest has them. */
static void take_files_from_manifest(Reader *reader) {
    Problem *problem = reader->problem;
    if (problem->input_file || problem->output_file || !reader_has(reader, MANIFEST_FILE)) return;
    g_autofree char *text = reader_text(reader, MANIFEST_FILE, NULL);
    g_autoptr(Manifest) manifest = text ? manifest_parse(text, strlen(text), NULL) : NULL;
    if (!manifest) return;
    problem->input_file = g_strdup(manifest->input_file);
    problem->output_file = g_strdup(manifest->output_file);
}

static bool read_package(Reader *reader, const LoadOptions *options, GError **error) {
    Problem *problem = reader->problem;
    const PackageReader *format = reader_for(problem->folder);
    if (!format) format = &reader_plain;
    problem->format = format->name;
    problem->has_language_factors = false;
    problem->time_rule = (TimeRule){.above_accepted = 2, .step_ms = 1000, .below_too_slow = 1.5};
    /* With a checker, a plain folder's tests need no answers. */
    if (format == &reader_plain && !(check_is_one_problem(problem->folder, error) &&
                                     read_checker_flags(reader, options, error)))
        return false;
    if (!format->read(reader, error) ||
        (options->tests && !replace_tests(problem, options->tests, error)))
        return false;
    if (!problem->is_scored && problem->root.rules.score == SCORE_SUM && !reader->states_root_rules)
        problem->root.rules.goes_on = false;
    take_files_from_manifest(reader);
    override_limits(problem, options->limits);
    assume_limits(problem);
    warn_of_editors(problem);
    check_other_links(reader);
    return check_problem(problem, error) && apply_flags(reader, options, error);
}

static Problem *read_folder(const char *folder, const char *path, const LoadOptions *options,
                            GError **error) {
    g_autofree char *id = name_of_path(path);
    g_auto(Reader) reader = {problem_new(id, id, (JudgeLimits){0}), path,
                             options->judging->languages, .constants = NULL};
    reader.problem->folder = g_strdup(folder);
    if (read_package(&reader, options, error)) return problem_ref(reader.problem);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

static bool derive_time_limit(PreparedProblem *prepared, const JudgeOptions *judging,
                              GError **error) {
    const Problem *problem = prepared->problem;
    g_autoptr(JuryList) timed = g_ptr_array_new();
    for (guint i = 0; i < problem->jury->len; i++) {
        const JuryProgram *program = jury_at(problem->jury, i);
        g_autofree char *lack = program_why_unsupported(&program->source, judging->languages);
        if (program->sets_time_limit && !lack) g_ptr_array_add(timed, problem->jury->pdata[i]);
    }
    g_autoptr(JuryResults) results =
        time_limit_derive(prepared, timed, judging, problem->findings, error);
    return results != NULL;
}

/* A package's findings matter to whoever judges on it: a test may be missing. Those of a plugin's
 * problems are about the jury's submissions alone. */
static bool make_ready(PreparedProblem *prepared, const char *path, const JudgeOptions *judging,
                       GError **error) {
    const Problem *problem = prepared->problem;
    if (problem->unsupported)
        return FAIL(error, STATUS_UNABLE, "%s: pushkit does not support %s", path,
                    problem->unsupported);
    if (problem->plugin) return true;
    if (problem->time_rule.is_derived && !derive_time_limit(prepared, judging, error)) return false;
    for (guint i = 0; i < problem->findings->items->len; i++) {
        const Check *check = checks_at(problem->findings, i);
        if (check->state == CHECK_PASSED)
            observer_note(judging->observer, "%s: %s: %s", path, check->name, check->message);
        else if (check->state != CHECK_SKIPPED)
            observer_warn(judging->observer, "%s: %s", path, check->message);
    }
    return true;
}

Problem *problem_read_top(const char *folder, const char *path, const LoadOptions *options,
                          GError **error) {
    const Plugin *plugin = plugin_for(folder);
    return plugin ? read_by_plugin(plugin, folder, options, error)
                  : read_folder(folder, path, options, error);
}

static Problem *read_archive(const char *path, const LoadOptions *options, GError **error) {
    g_autoptr(Scratch) scratch = scratch_new(NULL, error);
    if (!scratch) return NULL;
    if (!unpack_to_folder(path, scratch->path, &(Unpacked){0}, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    g_autofree char *top = problem_top_of(scratch->path);
    Problem *problem = problem_read_top(top, path, options, error);
    if (problem) problem->unpacked = g_steal_pointer(&scratch);
    return problem;
}

static Problem *read_path(const char *path, const LoadOptions *options, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *top = problem_top_of(path);
        g_autoptr(GArray) pairs = problem_format_of(top) ? NULL : test_pairs_find(top, NULL);
        if (!pairs || pairs->len > 0) return problem_read_top(top, path, options, error);
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s: there is no problem.yaml, no package, and no test such as 1.in with 1.ans",
                    path);
        return NULL;
    }
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !is_settings_file(path))
        return read_archive(path, options, error);
    g_autofree char *folder = g_path_get_dirname(path);
    const bool is_package =
        g_file_test(path, G_FILE_TEST_EXISTS) && reader_for(folder) && !plugin_for(folder);
    return problem_read_top(is_package ? folder : path, is_package ? folder : path, options, error);
}

/* To all but `verify`, a broken package is input that cannot be used. */
static void propagate_fault(GError **error, GError *fault, const char *path) {
    if (fault->domain == PUSHKIT_ERROR && fault->code == STATUS_WRONG && !is_settings_file(path))
        fault->code = STATUS_UNABLE;
    g_propagate_error(error, fault);
}

Problem *problem_read(const char *path, const LoadOptions *options, GError **error) {
    GError *fault = NULL;
    Problem *problem = read_path(path, options, &fault);
    if (!problem) propagate_fault(error, fault, path);
    return problem;
}

static PreparedProblem *prepare(Problem *problem, const char *path, const JudgeOptions *judging,
                                GError **error) {
    PreparedProblem *prepared = problem_prepare(problem, judging, error);
    if (!prepared && !problem->plugin) g_prefix_error(error, "%s: ", path);
    return prepared;
}

PreparedProblem *problem_load_top(const char *folder, const char *path, const LoadOptions *options,
                                  GError **error) {
    g_autoptr(Problem) problem = problem_read_top(folder, path, options, error);
    return problem ? prepare(problem, path, options->judging, error) : NULL;
}

PreparedProblem *problem_load(const char *path, const LoadOptions *options, GError **error) {
    g_autoptr(Problem) problem = problem_read(path, options, error);
    if (!problem) return NULL;
    GError *fault = NULL;
    g_autoptr(PreparedProblem) prepared = prepare(problem, path, options->judging, &fault);
    if (prepared && make_ready(prepared, path, options->judging, &fault))
        return g_steal_pointer(&prepared);
    propagate_fault(error, fault, path);
    return NULL;
}
