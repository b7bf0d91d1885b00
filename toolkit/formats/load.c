#include "toolkit/formats/load.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/base/test_pairs.h"
#include "toolkit/formats/common/manifest.h"
#include "toolkit/formats/common/plan.h"
#include "toolkit/formats/list.h"
#include "toolkit/formats/load_steps.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/generate/make.h"
#include "toolkit/judge/time_limit.h"

/* ---- What a path is */

/* Tests at any depth make a plain folder, unless they are those of the problems in it. */
static bool check_is_one_problem(const char *folder, GError **error) {
    g_autoptr(GPtrArray) files = file_tree_list(folder, error);
    for (guint i = 0; files && i < files->len; i++)
        if (!is_hidden_path(files->pdata[i]) &&
            g_regex_match_simple("/(problem\\.(yaml|xml|conf)|subtasks\\.json|domjudge-problem\\."
                                 "ini|init\\.yml|task\\.yaml|" MANIFEST_FILE ")$",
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

/* ---- Loading */

void outside_files_clear(OutsideFiles *outside) {
    g_clear_pointer(&outside->root, g_free);
    g_clear_pointer(&outside->testlib, g_free);
}

static void reader_clear(Reader *reader) {
    problem_unref(reader->problem);
    g_clear_pointer(&reader->cleaned, g_hash_table_unref);
    planned_files_free(reader->planned);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static Problem *read_by_plugin(const Plugin *plugin, const char *path, const LoadOptions *options,
                               GError **error) {
    g_auto(Reader) reader = {.problem = plugin->load->read(path, options, error)};
    Problem *problem = reader.problem;
    if (!problem) return NULL;
    problem->format = plugin->format;
    problem->plugin = plugin;
    if (!override_tests(&reader, options, error) || !override_settings(&reader, options, error))
        return NULL;
    if (options->checker) {
        problem->testlib =
            testlib_find(options->outside.testlib, options->judging->languages, NULL);
        testlib_supply(problem, &problem->checker);
    }
    /* The plugin's checker no longer rules, so the evidence is not of its kind. */
    if (options->checker || options->float_tolerance) json_object_clear(problem->details);
    return problem_ref(problem);
}

static char *name_of_path(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_path_get_basename(whole);
    char *extension = g_file_test(path, G_FILE_TEST_IS_DIR) ? NULL : strchr(name + 1, '.');
    if (extension) *extension = '\0';
    guint number = 0;
    g_free(package_file_of(path, &number));
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return number ? g_strdup_printf("%s-%u", valid, number) : g_steal_pointer(&valid);
}

/* Some of our formats have no setting for the files that programs use, which are then set by hand
 * on the judge. The manifest has them. */
static void take_files_from_manifest(Reader *reader) {
    Problem *problem = reader->problem;
    if (problem->input_file || problem->output_file || !reader_has(reader, MANIFEST_FILE)) return;
    g_autofree char *text = reader_text(reader, MANIFEST_FILE, NULL);
    g_autoptr(Manifest) manifest = text ? manifest_parse(text, strlen(text), NULL) : NULL;
    if (!manifest) return;
    problem->input_file = g_strdup(manifest->problem->input_file);
    problem->output_file = g_strdup(manifest->problem->output_file);
}

static bool read_package(Reader *reader, const LoadOptions *options, GError **error) {
    Problem *problem = reader->problem;
    const PackageReader *format = reader_for(problem->folder);
    if (!format) format = &reader_plain;
    problem->format = format->name;
    problem->has_language_factors = false;
    problem->time_rule = (TimeRule){.above_accepted = 2, .step_ms = 1000, .below_too_slow = 1.5};
    reader->scoring = options->tests || options->subtasks ? NULL : options->scoring;
    reader->replaces_checker = options->checker || options->float_tolerance;
    if ((format == &reader_plain && !check_is_one_problem(problem->folder, error)) ||
        !format->read(reader, error))
        return false;
    if (!problem->is_scored && problem->root.rules.score == SCORE_SUM && !reader->states_root_rules)
        problem->root.rules.goes_on = false;
    take_files_from_manifest(reader);
    if (options->needs_samples && !reader_make_samples(reader, options->judging, error))
        return false;
    return (options->needs_no_tests || options->only_plans_tests || options->tests ||
            reader_make_tests(reader, options->judging, error)) &&
           override_tests(reader, options, error) && override_settings(reader, options, error) &&
           vet_package(reader, options, error);
}

/* The folder that the user named may wrap the package. An archive's links stay within it. */
static bool find_outside_files(Problem *problem, const char *path, const LoadOptions *options,
                               GError **error) {
    const OutsideFiles outside = options->outside;
    if (outside.root && !g_file_test(outside.root, G_FILE_TEST_IS_DIR))
        return FAIL(error, STATUS_UNABLE, "--root takes a folder, and '%s' is none", outside.root);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        problem->link_root = g_strdup(outside.root ? outside.root : path);
    problem->testlib = testlib_find(outside.testlib, options->judging->languages, error);
    return problem->testlib || !outside.testlib;
}

static Problem *read_folder(const char *folder, const char *path, const LoadOptions *options,
                            GError **error) {
    g_autofree char *id = name_of_path(path);
    g_auto(Reader) reader = {.problem = problem_new(id, id, (JudgeLimits){0}),
                             .path = path,
                             .languages = options->judging->languages};
    reader.problem->folder = g_strdup(folder);
    if (find_outside_files(reader.problem, path, options, error) &&
        read_package(&reader, options, error))
        return problem_ref(reader.problem);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

static bool derive_time_limit(PreparedProblem *prepared, const JudgeOptions *judging,
                              GError **error) {
    const Problem *problem = prepared->problem;
    if (!make_missing_tests(prepared->problem, judging, error)) return false;
    g_autoptr(JuryList) timed = g_ptr_array_new();
    for (guint i = 0; i < problem->jury->len; i++) {
        const JuryProgram *program = jury_at(problem->jury, i);
        g_autofree char *lack = program_why_unsupported(&program->source, judging->languages);
        if (program->sets_time_limit && !lack) g_ptr_array_add(timed, problem->jury->pdata[i]);
    }
    g_autoptr(JuryResults) results =
        time_limit_derive(prepared, timed, judging, problem->findings, error);
    for (guint i = 0; results && i < results->len && !prepared->jury_fault; i++) {
        const SubmissionResult *result = results->pdata[i];
        const bool has_run = result->verdict != VERDICT_CE && result->verdict != VERDICT_JE;
        if (jury_at(timed, i)->kind != KIND_ACCEPTED || !has_run || result->verdict == VERDICT_AC)
            continue;
        g_autofree char *got = submission_result_describe(problem, result);
        prepared->jury_fault = g_strdup_printf("%s gets %s", jury_at(timed, i)->name, got);
        checks_warn(problem->findings, "accepted submissions",
                    "the jury's %s fails, so a test may be wrong: %s", jury_at(timed, i)->name,
                    got);
    }
    return results != NULL;
}

/* A package's findings matter to whoever judges on it. Those of a plugin's problems are about the
 * jury's submissions alone. */
static bool make_ready(PreparedProblem *prepared, const char *path, const JudgeOptions *judging,
                       GError **error) {
    const Problem *problem = prepared->problem;
    if (!problem_check_whole(problem, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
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
        if (!pairs || pairs->len > 0 || options->needs_no_tests)
            return problem_read_top(top, path, options, error);
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s: there is no problem.yaml, no package, and no test such as 1.in with 1.ans",
                    path);
        return NULL;
    }
    g_autofree char *file = package_file_of(path, NULL);
    if (g_file_test(file, G_FILE_TEST_IS_REGULAR) && !is_settings_file(path))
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

PreparedProblem *problem_make_ready(Problem *problem, const char *path, const JudgeOptions *judging,
                                    GError **error) {
    GError *fault = NULL;
    g_autoptr(PreparedProblem) prepared = prepare(problem, path, judging, &fault);
    if (prepared && make_ready(prepared, path, judging, &fault)) return g_steal_pointer(&prepared);
    propagate_fault(error, fault, path);
    return NULL;
}

PreparedProblem *problem_load(const char *path, const LoadOptions *options, GError **error) {
    g_autoptr(Problem) problem = problem_read(path, options, error);
    return problem ? problem_make_ready(problem, path, options->judging, error) : NULL;
}
